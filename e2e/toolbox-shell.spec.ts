import type { Locator } from '@playwright/test'
import { expectAccessible } from './support/editor.ts'
import { expect, keyOf, PHONE, test } from './support/test.ts'
import { button, expectValues, Toolbox } from './support/toolbox.ts'

test('tools move between columns and spaces by drag, menu and keyboard', async ({ edit }) => {
  const { page } = await edit()
  const box = await Toolbox.open({ page })
  const tour = page.getByRole('region', { name: 'Visite' })
  await button(tour, 'Suivant').click()
  await expect(tour).toContainText('2 sur 3')
  const [memos, list, tasks] = [await box.add('memos'), await box.add('checklist'), await box.add('tasks')]
  await box.fullPage()
  await expect(tour).toBeHidden()
  const holds = (column: number, titles: string[]): Promise<void> =>
    expectValues(page.locator(`[data-column="${column}"]`).getByLabel('Nom de l’outil'), titles)
  const grip = (tool: Locator): Locator => tool.getByRole('button', { name: 'Déplacer l’outil' })
  const tab = (name: string): Locator => page.getByRole('tab', { name })

  await grip(memos).press('ArrowRight')
  await page.keyboard.press('ArrowDown')
  await holds(1, ['Liste', 'Mémos'])
  await button(page, 'Une colonne').click()
  await holds(0, ['Mémos', 'Liste', 'Tâches'])
  await box.carry(grip(tasks), memos, 0.2)
  await page.dispatchEvent('body', 'pointercancel')
  await page.mouse.up()
  await holds(0, ['Mémos', 'Liste', 'Tâches'])
  await box.carry(grip(tasks), memos, 0.8)
  await page.mouse.up()
  await holds(0, ['Mémos', 'Tâches', 'Liste'])

  await button(page, 'Nouvel espace').click()
  await box.dialog.getByLabel('Nom').fill('Thème')
  await page.keyboard.press('Enter')
  await tab('Défaut').click()
  await box.choose(button(list, 'Actions de l’outil'), 'Déplacer vers « Thème »')
  await page.clock.install({ time: 0 })
  await page.clock.pauseAt(60_000)
  await box.carry(grip(tasks), tab('Thème'))
  await page.clock.runFor(500)
  await page.mouse.up()
  await page.clock.runFor(500)
  await holds(0, ['Mémos'])
  await box.carry(grip(memos), tab('Thème'))
  await page.clock.runFor(650)
  await expect(tab('Thème')).toHaveAttribute('aria-selected', 'true')
  await box.moveOver(list, 0.2)
  await page.mouse.up()
  await page.clock.resume()
  await holds(0, ['Mémos', 'Liste'])

  await page.getByRole('link', { name: 'Retour à la grille' }).click()
  await expect(tab('Thème')).toHaveAttribute('aria-selected', 'true')
  await box.choose(button(page, 'Actions de l’espace'), 'Supprimer')
  await holds(0, ['Liste', 'Tâches', 'Mémos'])
  await box.undo()
  await expect(tab('Thème')).toBeVisible()
})

test('a tool that fails to load recovers without a reload, and a view key only reads', async ({
  edit,
  join,
  server,
}) => {
  const ana = await edit()
  const box = await Toolbox.open(ana)
  await box.import(await box.add('checklist'), 'Phare')
  const { data } = await (await fetch(`${server.url}/api/grids/${keyOf(ana)}/links`)).json()
  const { page } = await join(`${server.url}/g/${data.view}`, { serviceWorkers: 'block' })
  const list = new Toolbox(page).tool('checklist')
  const parts = /checklist.*\.(js|css)/i
  await page.route(parts, (route) => route.abort())
  await Toolbox.open({ page })
  await button(list, 'Réessayer').click()
  await expect(list.getByRole('alert')).toContainText('n’a pas pu se charger')
  await expect(button(list, 'Importer ou exporter')).toBeHidden()

  await page.unroute(parts)
  await button(list, 'Réessayer').click()
  await expect(list.getByRole('checkbox', { name: 'Phare' })).toBeDisabled()
  await expect(list.locator('.checklist')).toHaveCSS('row-gap', '4px')
  await expect(list.getByRole('textbox')).toHaveCount(0)
  await expect(button(page, 'Ajouter un outil')).toBeHidden()
  expect(await new Toolbox(page).export(list)).toBe('Phare')
})

test('the library shows each tool live, with direct links', async ({ visit, server }) => {
  const page = await visit(`${server.url}/outils#tasks`, { ...PHONE, colorScheme: 'dark' })
  const box = new Toolbox(page)
  await expect(page.getByText('Chargement…')).toHaveCount(0)
  await expect(box.tool('tasks').getByRole('checkbox').first()).toBeInViewport()
  await page.getByRole('navigation').getByRole('link', { name: 'Liste' }).click()
  await expect(box.tool('checklist')).toBeInViewport()
  await box.tool('checklist').getByRole('checkbox', { name: 'Phare' }).check()
  await expect(box.tool('checklist')).toContainText('1 / 4')
  await page.goBack()
  await expect(box.tool('tasks')).toBeInViewport()
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390)
  await expectAccessible(page)
})
