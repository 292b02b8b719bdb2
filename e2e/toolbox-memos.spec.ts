import { expectAccessible } from './support/editor.ts'
import { expect, test } from './support/test.ts'
import { button, expectValues, Toolbox } from './support/toolbox.ts'

test('memos are shared, coloured, ordered and pinned, and a draft outlasts a colleague', async ({ edit, join }) => {
  const ana = await edit()
  const ben = await join(ana.page.url())
  const box = await Toolbox.open(ana)
  const memos = await box.add('memos')
  for (const text of ['Un', 'Deux', 'Trois']) {
    await memos.getByLabel('Nouveau mémo').fill(text)
    await ana.press('Enter')
  }

  const first = memos.getByRole('listitem').first()
  await ana.select(2, 3)
  await button(first, 'vert').click()
  await button(first, 'Épingler à la case active').click()
  await expect(ben.cell(2, 3)).toHaveClass(/pinned memo-vert/)
  await expect(ben.cell(2, 3)).toHaveAttribute('title', 'Mémo : Un')

  const theirs = (await Toolbox.open(ben)).tool('memos').getByLabel('Texte du mémo')
  const ours = memos.getByLabel('Texte du mémo')
  await ours.first().fill('Brouillon')
  await theirs.first().fill('De Ben')
  await theirs.first().blur()
  await expect(ana.cell(2, 3)).toHaveAttribute('title', 'Mémo : De Ben')
  await expect(ours.first()).toHaveValue('Brouillon')
  await ours.first().blur()
  await expectValues(theirs, ['Brouillon', 'Deux', 'Trois'])

  await box.carry(button(first, 'Déplacer le mémo'), memos.getByRole('listitem').last(), 0.8)
  await ana.page.mouse.up()
  await expectValues(theirs, ['Deux', 'Trois', 'Brouillon'])
  await button(first, 'Déplacer le mémo').focus()
  await ana.press('ArrowDown')
  await ana.press('ArrowDown')
  await expectValues(theirs, ['Trois', 'Brouillon', 'Deux'])
  await ana.press('Control+z')
  await expectValues(theirs, ['Trois', 'Deux', 'Brouillon'])

  await button(memos, 'Afficher en bande').click()
  expect(await memos.getByRole('list').evaluate((list) => list.scrollWidth > list.clientWidth)).toBe(true)
  await expectAccessible(ana.page)

  await box.choose(button(memos, 'Actions de l’outil'), 'Supprimer')
  await expect(ben.cell(2, 3)).not.toHaveClass(/pinned/)
  await ana.press('Control+z')
  await expect(ben.cell(2, 3)).toHaveClass(/pinned/)
})
