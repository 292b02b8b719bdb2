import type { Locator, Page } from '@playwright/test'
import { Editor, expectAccessible } from './support/editor.ts'
import { expect, PHONE, test } from './support/test.ts'

const titles = (page: Page): Locator => page.getByRole('heading', { level: 3 })
const click = (page: Page, name: string): Promise<void> => page.getByRole('button', { name, exact: true }).click()
const goHome = (page: Page): Promise<void> => page.getByRole('link', { name: 'Fléchette, accueil' }).click()

test('a new grid is listed, then renamed, duplicated, found, binned and restored', async ({ server, visit }) => {
  const page = await visit(server.url)
  await click(page, 'Commencer')
  const editor = new Editor(page)
  await editor.type(2, 1, 'soleil')
  await editor.is('saved')
  await goHome(page)
  await expect(page.getByRole('listitem')).toContainText(/Grille sans titre.*10 × 13.*Aujourd’hui.*2\s%.*Modifiable/s)
  await expect(page.getByLabel('Largeur')).toBeVisible()

  await click(page, 'Renommer Grille sans titre')
  await page.getByLabel('Titre', { exact: true }).fill('Été <b>')
  await page.keyboard.press('Enter')
  await click(page, 'Dupliquer Été <b>')
  await expect(titles(page)).toHaveText(['Été <b> (copie)', 'Été <b>'])
  await expectAccessible(page)

  for (const [search, count] of [
    ['COPIE ete', 1],
    ['lune', 0],
    ['soleil', 2],
    ['', 2],
  ] as const) {
    await page.getByRole('searchbox').fill(search)
    await expect(titles(page)).toHaveCount(count)
  }

  for (const title of ['Été <b>', 'Été <b> (copie)']) await click(page, `Mettre à la corbeille ${title}`)
  await click(page, 'Corbeille (2)')
  await click(page, 'Restaurer Été <b>')
  await expect(titles(page)).toHaveText(['Été <b> (copie)'])
  await click(page, 'Vider la corbeille')
  await click(page, 'Retirer 1 grille')
  await expect(titles(page)).toHaveText(['Été <b>'])
  await page.getByRole('link', { name: 'Été <b>' }).click()
  await expect(editor.cell(2, 1)).toHaveAttribute('data-letter', 'S')
})

test('a failed load says so, and a retry brings the list', async ({ edit }) => {
  const { page } = await edit()
  await goHome(page)
  await expect(titles(page)).toHaveCount(1)
  await page.route('**/api/author/grids', (route) => route.abort())
  await page.reload()
  await expect(page.getByRole('alert')).toContainText('liste gardée sur cet appareil')
  await expect(titles(page)).toHaveCount(1)

  await page.evaluate(() => localStorage.removeItem('flechette:library'))
  await page.reload()
  await expect(page.getByRole('alert')).toContainText('n’ont pas pu être chargées')
  await page.unrouteAll()
  await click(page, 'Réessayer')
  await expect(titles(page)).toHaveCount(1)
  await expect(page.getByRole('alert')).toHaveCount(0)
})

test('two devices join their lists, and neither loses a grid', async ({ server, join }) => {
  const open = async (title: string, options = {}): Promise<Page> =>
    (await join(`${server.url}/g/${await server.createGrid({ width: 4, height: 4, title })}`, options)).page
  const [desk, phone] = [await open('Bureau'), await open('Train', PHONE)]
  await goHome(desk)
  await click(desk, 'Autre appareil')
  const link = await desk.getByRole('textbox', { name: 'Lien personnel' }).inputValue()
  await expectAccessible(desk)

  await phone.goto(link.slice(0, -1))
  await expect(phone.getByRole('dialog')).toContainText('incomplet')
  await phone.goto(link)
  await expect(phone.getByRole('dialog')).toContainText('Bureau')
  await expect(phone).toHaveURL(`${server.url}/`)
  await click(phone, 'Réunir')
  await expect(titles(phone)).toHaveText(['Train', 'Bureau'])
  await desk.reload()
  await expect(titles(desk)).toHaveText(['Train', 'Bureau'])
})
