import { readFileSync } from 'node:fs'
import { expectAccessible } from './support/editor.ts'
import { expect, test } from './support/test.ts'

test('the list is searched and picked from by keyboard, and marks what is used or too long', async ({ edit, host }) => {
  const editor = await edit(['#.#.', 'CHAT', '#...', 'CHAT'])
  await editor.half(1, 1, 'bottom').click()
  await expect(editor.options.first()).toContainText('écrite par une IA')
  await editor.loadDictionary(await host(`chat: Félin <b>\nchat: Félin ${'très '.repeat(30)}long\nchat: Matou`))
  await expect(editor.page.locator('[data-dictionary=ready]')).toContainText('UTF-8')
  await editor.half(1, 1, 'bottom').click()
  await editor.page.getByLabel('Chercher dans la liste').fill('felin <')
  await expect(editor.options).toHaveCount(1)
  await editor.press('ArrowDown')
  await editor.press('Enter')
  await expect(editor.half(1, 1, 'bottom')).toHaveText('Félin <b>')

  await editor.half(3, 1, 'bottom').click()
  await expect(editor.options).toContainText([/Félin <b>.*mots\.txt.*déjà utilisée/, /trop longue/, /Matou/])
  await expectAccessible(editor.page)
})

test('typed clues and loaded dictionaries follow their author to the next grid', async ({ edit, host, server }) => {
  const editor = await edit()
  await editor.loadDictionary(await host('chat: Matou\nsans séparateur\nrat: Rongeur\nor: Métal'))
  await editor.page.getByText('1 ligne ignorée').click()
  await expect(editor.page.locator('[data-dictionary=ready]')).toContainText(/Ligne 2 .*sans séparateur/)
  await editor.tab('Définitions')
  await editor.page.context().setOffline(true)
  await editor.type(2, 1, 'chat')
  await editor.writeClue('Il a neuf vie')
  await editor.writeClue('Il a neuf vies')
  await editor.page.context().setOffline(false)
  await expect.poll(() => editor.page.evaluate(() => localStorage.getItem('flechette:personal-outbox'))).toBeNull()

  await editor.page.goto(`${server.url}/g/${await server.createGrid({ rows: ['#.#.', 'CHAT'] })}`)
  await editor.select(2, 1)
  await expect(editor.options.first()).toContainText(/Il a neuf vies.*Mes définitions/)
  await editor.tab('Dictionnaires')
  await editor.button('Ajouter mots.txt').click()
  await expect(editor.page.locator('[data-dictionary=ready]')).toContainText('3 entrées')

  await editor.button('Parcourir').click()
  await editor.page.getByLabel('Définition de chat').fill('Il a sept vies')
  await editor.press('Enter')
  await expect(editor.button('Supprimer « Il a sept vies »')).toBeVisible()
  await expectAccessible(editor.page)
  const [file] = await Promise.all([editor.page.waitForEvent('download'), editor.button('Exporter').click()])
  expect(readFileSync(await file.path(), 'utf8')).toBe('chat: Il a sept vies\n')
})
