import { expect, test } from './support/test.ts'
import { button, Toolbox } from './support/toolbox.ts'

test('the visible suggestions become a new list', async ({ edit }) => {
  const ana = await edit(['#####', '#CH..', '#####'])
  await ana.select(2, 4)
  await ana.tab('Remplir')
  await expect(ana.page.locator('[data-word=CHAT]')).toBeVisible()
  await button(ana.page, 'En faire une liste').click()
  const text = await ana.page.getByLabel('Éléments').inputValue()
  expect(text).toMatch(/^CHAT\b/m)
  await ana.page.getByLabel('Nom de la liste').fill('En CH')
  await button(ana.page, 'Créer la liste').click()

  const box = await Toolbox.open(ana)
  await expect(box.tool('checklist').getByLabel('Nom de l’outil')).toHaveValue('En CH')
  expect(await box.export(box.tool('checklist'))).toBe(text)
})
