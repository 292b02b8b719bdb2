import { readFileSync } from 'node:fs'
import type { Locator, Page } from '@playwright/test'
import { imageSize } from 'image-size'
import {
  dressedGrid,
  hasPoppler,
  pageSizes,
  PICTURE_ID,
  poppler,
  sampleGrid,
  storeGrid,
} from '../tests/print/support.ts'
import { expectAccessible, type Editor } from './support/editor.ts'
import { expect, test } from './support/test.ts'

async function openDialog(editor: Editor): Promise<Locator> {
  await editor.tab('Publier')
  await editor.button('Exporter').click()
  await editor.button('Imprimer…').click()
  return editor.page.getByRole('dialog', { name: 'Imprimer la grille' })
}

async function downloaded(page: Page, button: string): Promise<{ name: string; bytes: Buffer }> {
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('dialog').getByRole('button', { name: button, exact: true }).click(),
  ])
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) }
}

test('previews the page, saves it three ways, and remembers the options', async ({ server, join }) => {
  const editor = await join(`${server.url}/g/${await storeGrid(server, dressedGrid(PICTURE_ID))}`)
  const dialog = await openDialog(editor)
  const preview = dialog.getByRole('img', { name: 'Aperçu de la page' })
  await expect(preview).toContainText('Haut')
  await expect(dialog.getByRole('status')).toContainText('trop longue')
  await expectAccessible(editor.page)

  await dialog.getByLabel('En capitales').check()
  await dialog.getByLabel('A5').check()
  await expect(preview).toContainText('PERCHÉ')
  const pdf = await downloaded(editor.page, 'PDF')
  expect([pdf.name, pageSizes(pdf.bytes)]).toEqual(['Au fil de l’eau.pdf', [[420, 595]]])
  expect(imageSize((await downloaded(editor.page, 'PNG')).bytes)).toMatchObject({ width: 1748, height: 2480 })
  const served = await fetch(`${editor.page.url().replace('/g/', '/api/grids/')}/export.svg?paper=a5&capitals=1`)
  expect((await downloaded(editor.page, 'SVG')).bytes.toString()).toBe(await served.text())

  await dialog.getByLabel('Sur mesure').check()
  await dialog.getByLabel('Taille des cases').fill('2')
  await expect(dialog.getByRole('alert')).toContainText('de 4 à 50 mm')
  await dialog.getByLabel('Taille des cases').fill('12.5')
  await editor.page.reload()
  await expect(await openDialog(editor)).toContainText('cases de 12,5 mm')
})

test('the browser’s own Print gives one clean page, in the dark theme and with no backgrounds', async ({
  server,
  join,
}) => {
  test.skip(!hasPoppler, 'needs pdftotext')
  const editor = await join(`${server.url}/g/${await storeGrid(server, dressedGrid(PICTURE_ID))}`, {
    colorScheme: 'dark',
  })
  await editor.page.waitForFunction(
    () => [...document.fonts].filter(({ family }) => family.includes('-normal')).length === 6,
  )
  await editor.page.getByLabel('Titre de la grille').fill('Dernière minute')

  const pdf = await editor.page.pdf({ format: 'Letter', printBackground: false })
  expect(pageSizes(pdf)).toHaveLength(1)
  expect(poppler('pdftotext', pdf)).toMatch(/^Dernière minute\n[^]*Mot mystère/)
  expect(poppler('pdftotext', pdf)).not.toMatch(/Partager|Définitions|^[A-Z]$/m)
  expect(poppler('pdfimages', pdf)).toContain('image')
  await expect(editor.page.locator('.print-sheet')).toHaveCount(0)
})

test('with no server, it says why there is no PDF, and still prints', async ({ ownServer, join }) => {
  const editor = await join(`${ownServer.url}/g/${await storeGrid(ownServer, sampleGrid(5, 5))}`)
  const dialog = await openDialog(editor)
  await downloaded(editor.page, 'SVG')
  await ownServer.kill()
  await editor.is('offline')
  await dialog.getByRole('button', { name: 'PDF' }).click()
  await expect(dialog.getByRole('alert')).toContainText('enregistrée sur le serveur')

  await editor.page.evaluate(() => {
    window.print = () => void dispatchEvent(new Event('beforeprint'))
  })
  await dialog.getByRole('button', { name: 'Imprimer' }).click()
  await expect(editor.page.locator('.print-sheet')).toContainText('Au fil de l’eau')
})

test('makes a booklet in the order chosen from the keyboard, and can cancel', async ({ server, visit }) => {
  const page = await visit(server.url)
  for (const title of ['Alpha', 'Bravo', 'Charlie']) {
    const listed = page.waitForResponse(
      (reply) => reply.url().includes('/author/grids') && reply.request().method() !== 'GET',
    )
    await page.goto(`${server.url}/g/${await storeGrid(server, sampleGrid(6, 6, title))}`)
    await listed
  }
  await page.goto(server.url)
  await page.getByRole('button', { name: 'Composer un cahier' }).click()
  const dialog = page.getByRole('dialog')
  for (const name of ['Alpha', 'Bravo', 'Charlie']) await dialog.getByRole('checkbox', { name }).press('Space')
  await dialog.getByRole('button', { name: 'Monter Charlie' }).press('Enter')
  await page.keyboard.press('Enter')
  await dialog.getByRole('button', { name: 'Retirer Alpha' }).press('Enter')
  await expect(dialog.getByRole('button', { name: 'Retirer Bravo' })).toBeFocused()
  await dialog.getByLabel('Titre de la couverture').fill('Vacances')
  await expectAccessible(page)

  await page.route('**/api/booklets', () => {}, { times: 1 })
  await dialog.getByRole('button', { name: 'Créer le PDF' }).click()
  await expect(dialog.getByRole('progressbar')).toBeVisible()
  await dialog.getByRole('button', { name: 'Annuler' }).click()
  await expect(dialog.getByRole('progressbar')).toBeHidden()
  await expect(dialog.getByRole('alert')).toBeHidden()

  const { name, bytes } = await downloaded(page, 'Créer le PDF')
  expect([name, pageSizes(bytes).length]).toEqual(['Vacances.pdf', 4])
  await expect(dialog.getByRole('status')).toContainText('4 pages')
  if (hasPoppler)
    expect(
      poppler('pdftotext', bytes)
        .match(/Alpha|Bravo|Charlie/g)
        ?.join(),
    ).toBe('Charlie,Bravo,Charlie,Bravo')
})
