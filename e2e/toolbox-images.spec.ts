import type { Locator, Page } from '@playwright/test'
import { expectAccessible } from './support/editor.ts'
import { expect, keyOf, PHONE, test } from './support/test.ts'
import { button, Toolbox } from './support/toolbox.ts'

async function png(page: Page, name: string, width = 800): Promise<{ name: string; mimeType: string; buffer: Buffer }> {
  const url = await page.evaluate((width) => {
    const canvas = Object.assign(document.createElement('canvas'), { width, height: 600 })
    canvas.getContext('2d')!.fillRect(0, 0, width, 300)
    return canvas.toDataURL()
  }, width)
  return { name: `${name}.png`, mimeType: 'image/png', buffer: Buffer.from(url.split(',')[1], 'base64') }
}

const chooser = (tool: Locator): Locator => tool.getByLabel('Ajouter des images')
const stage = ({ dialog }: Toolbox): Locator => dialog.getByRole('group', { name: /^Image/ })
const sizeOf = (image: Locator): Promise<number[]> =>
  image.evaluate(({ naturalWidth, naturalHeight }: HTMLImageElement) => [naturalWidth, naturalHeight])

/** Presses and moves between two places on the image, in fractions of its size. */
async function trace(box: Toolbox, ...[from, to]: [number, number][]): Promise<void> {
  const { x, y, width, height } = (await stage(box).boundingBox())!
  await box.page.mouse.move(x + from[0] * width, y + from[1] * height)
  await box.page.mouse.down()
  await box.page.mouse.move(x + to[0] * width, y + to[1] * height, { steps: 3 })
}

test('two authors annotate at once, and a replaced image starts bare', async ({ edit, join }) => {
  const ana = await Toolbox.open(await edit())
  const gallery = await ana.add('images')
  const broken = { name: 'faux.png', mimeType: 'image/png', buffer: Buffer.from('pas une image') }
  await chooser(gallery).setInputFiles([broken, await png(ana.page, 'Phare')])
  await expect(gallery.getByRole('alert')).toContainText(/faux\.png.*pas une image lisible/)

  const ben = new Toolbox((await join(`${ana.page.url()}/outils`)).page)
  for (const [rank, box] of [ana, ben].entries()) {
    await button(box.tool('images'), 'Phare').click()
    await button(box.dialog, 'Dessin').click()
    await trace(box, [0.2 + rank / 2, 0.2], [0.2 + rank / 2, 0.8])
  }
  for (const box of [ana, ben]) await box.page.mouse.up()
  const strokes = ben.dialog.locator('[data-stroke]')
  await expect(strokes).toHaveCount(2)
  await button(ana.dialog, 'Gomme').click()
  await trace(ana, [0.1, 0.5], [0.4, 0.5])
  await ana.page.mouse.up()
  await expect(strokes).toHaveCount(1)
  await ana.page.keyboard.press('Control+z')
  await expect(strokes).toHaveCount(2)

  await button(ana.dialog, 'Repère').click()
  await stage(ana).click()
  await ana.dialog.getByLabel('Légende du repère 1').fill('La lanterne')
  await ana.page.keyboard.press('Enter')
  await expect(button(ben.dialog, 'Repère 1')).toHaveAttribute('title', 'La lanterne')
  await expectAccessible(ana.page)
  await button(ana.dialog, 'Supprimer le repère 1').click()
  await expect(button(ben.dialog, 'Repère 1')).toHaveCount(0)
  await ana.page.keyboard.press('Control+z')
  await expect(button(ben.dialog, 'Repère 1')).toBeVisible()

  await ana.dialog.locator('[type=file]').setInputFiles(await png(ana.page, 'Autre', 400))
  await expect(button(ana.dialog, 'Repère')).toHaveAttribute('aria-pressed', 'false')
  await expect(button(ben.dialog, 'Dessin')).toHaveAttribute('aria-pressed', 'false')
  await expect(ana.dialog.locator('[data-stroke], .image-marker')).toHaveCount(0)
  await ana.choose(button(ana.dialog, 'Actions de l’image'), 'Supprimer')
  await expect(ben.tool('images').getByRole('listitem')).toHaveCount(0)
  await ana.undo()
  await expect.poll(() => sizeOf(ben.tool('images').locator('li img'))).toEqual([400, 600])
  await expect(ana.dialog).toHaveCount(0)
})

test('an image becomes the cover and a picture block, and is exported', async ({ edit, server }) => {
  const editor = await edit()
  const { page } = editor
  const box = await Toolbox.open(editor)
  const gallery = await box.add('images')
  await chooser(gallery).setInputFiles(await png(page, 'Phare'))
  await button(gallery, 'Phare').click()
  await button(box.dialog, 'Placer dans la grille').click()
  await expect(box.dialog.getByRole('alert')).toContainText('Sélectionnez d’abord un bloc')
  await button(box.dialog, 'Couverture…').click()
  await button(page.getByRole('dialog', { name: 'Couverture' }), 'Annuler').click()
  await expect(gallery.locator('.cover')).toHaveCount(0)
  await button(box.dialog, 'Couverture…').click()
  await page.getByRole('slider', { name: 'Zoom' }).fill('2')
  await button(page, 'Enregistrer').click()
  await expect.poll(() => sizeOf(gallery.locator('.cover img'))).toEqual([620, 248])

  await editor.select(2, 2)
  await editor.cell(3, 3).click({ modifiers: ['Shift'] })
  await editor.tab('Outils')
  await button(gallery, 'Phare').click()
  await button(box.dialog, 'Placer dans la grille').click()
  await expect(editor.cell(3, 3)).toHaveAttribute('data-kind', 'definition')

  await button(gallery, 'Retirer la couverture').click()
  await expect(gallery.locator('.cover')).toHaveCount(0)
  await box.undo()
  await editor.is('saved')
  const exported = await (await fetch(`${server.url}/api/grids/${keyOf(editor)}/export.json`)).json()
  expect(Object.keys(exported.grids[0].images)).toHaveLength(2)
})

test('on a phone, the gallery fits, keeps its look, and recovers from failures', async ({ edit, join }) => {
  const { page } = await join(`${(await edit()).page.url()}/outils`, PHONE)
  const box = new Toolbox(page)
  const gallery = await box.add('images')
  await page.route('**/images', (route) => route.abort())
  await page.route('**/images/*', (route) => route.abort())
  await chooser(gallery).setInputFiles(await png(page, 'Un nom bien trop long pour tenir sous une vignette', 3000))
  await expect(gallery.getByRole('alert')).toBeVisible()
  await page.unroute('**/images')
  await button(gallery, 'Réessayer').tap()
  await expect(button(gallery, 'Image non chargée. Réessayer')).toBeVisible()

  await gallery.getByRole('button', { name: 'Un nom' }).tap()
  await button(box.dialog, 'Couverture…').tap()
  const cover = page.getByRole('dialog', { name: 'Couverture' })
  await expect(cover.getByRole('alert')).toContainText('pas pu se charger')
  await expect(button(cover, 'Enregistrer')).toBeDisabled()
  await page.unroute('**/images/*')
  await button(cover, 'Réessayer').tap()
  await button(cover, 'Enregistrer').tap()
  await button(gallery, 'Image non chargée. Réessayer').tap()
  await expect.poll(() => sizeOf(gallery.locator('li img'))).toEqual([2500, 500])

  for (const name of ['1:1', 'Vignettes plus grandes', 'Vignettes plus grandes']) await button(gallery, name).tap()
  await expect(page.locator('[data-sync]')).toHaveAttribute('data-sync', 'saved')
  await page.reload()
  await expect(button(gallery, 'Vignettes plus grandes')).toBeDisabled()
  expect(await gallery.locator('li img').boundingBox()).toMatchObject({ width: 280, height: 280 })
  expect(await gallery.evaluate((tool) => tool.scrollWidth - tool.clientWidth)).toBe(0)
  await expectAccessible(page)
})

test('works on the library page, with no grid', async ({ visit, server }) => {
  const page = await visit(`${server.url}/outils#images`)
  const gallery = new Toolbox(page).tool('images')
  await chooser(gallery).setInputFiles(await png(page, 'Essai'))
  await button(gallery, 'Essai').click()
  await button(gallery, 'Couverture…').click()
  await button(gallery, 'Enregistrer').click()
  await expect(gallery.locator('.cover img')).toHaveAttribute('src', /^blob:/)
})
