import { expectAccessible } from './support/editor.ts'
import { expect, PHONE, test } from './support/test.ts'
import { button, Toolbox } from './support/toolbox.ts'

test('two authors type in one page of notes, one of them on a phone', async ({ edit, join }) => {
  const ana = await edit()
  const box = await Toolbox.open(ana)
  const notes = await box.add('notes')
  const ben = await join(`${ana.page.url()}/outils`, PHONE)
  const theirNotes = new Toolbox(ben.page).tool('notes')
  const [ours, theirs] = [notes, theirNotes].map((tool) => tool.getByRole('textbox', { name: 'Texte de la page' }))

  await ana.type(2, 2, 'M')
  await ours.pressSequentially('marée')
  await expect(theirNotes.locator('.cm-ySelectionCaret')).toHaveCount(1)
  await theirs.press('Control+Home')
  await Promise.all([ben.page.keyboard.type('La '), ana.page.keyboard.type(' haute')])
  await expect(notes.locator('.cm-ySelectionCaret')).toHaveCount(1)
  await expectAccessible(ben.page)
  expect(await box.export(notes)).toBe('# Page 1\nLa marée haute')
  await theirs.press('Control+z')
  await theirs.blur()
  await expect(ours).not.toContainText('La ')
  await expect(ana.cell(2, 2)).toHaveAttribute('data-letter', 'M')

  await button(notes, 'Nouvelle page').click()
  await expect(ours).not.toContainText('haute')
  await box.choose(button(notes, 'Actions de la page'), 'Renommer')
  await box.dialog.getByLabel('Nom').fill('Relecture')
  await ana.press('Enter')
  await expect(theirNotes.getByRole('tab')).toHaveText(['Page 1', 'Relecture'])
  await new Toolbox(ben.page).choose(button(theirNotes, 'Actions de la page'), 'Supprimer')
  await expect(notes.getByRole('tab')).toHaveText(['Relecture'])
  await new Toolbox(ben.page).undo()
  await notes.getByRole('tab', { name: 'Page 1' }).click()
  await expect(ours).toContainText('haute')
})

test('a linked list ticks its words and places them', async ({ edit, join }) => {
  const ana = await edit(['#.#.#.', 'P.....', '#...#.', '.#MER#'])
  const box = await Toolbox.open(ana)
  const list = await box.add('checklist')
  await box.import(list, '[{"nom": "Mer"},\n{"description": "Sans nom"}]')
  await expect(box.dialog.getByRole('alert')).toContainText('Ligne 2')
  await ana.press('Escape')
  await box.import(list, '[{"nom": "Mer"}, {"nom": "Pêcher"}, {"nom": "Noms de poissons", "quantite": 2}]')
  await button(list, 'Lier à la grille').click()

  const ben = await join(`${ana.page.url()}/outils`, PHONE)
  const theirs = new Toolbox(ben.page).tool('checklist')
  await expect(theirs.getByRole('checkbox', { name: 'Mer' })).toBeChecked()
  await button(theirs, 'Un de plus').click()
  await expect(list).toContainText('1/2')
  await list.getByRole('checkbox', { name: 'Noms de poissons' }).check()
  await expect(theirs).toContainText('2/2')

  await button(list, 'Où placer Pêcher ?').click()
  await expect(ana.cell(2, 3).locator('.ghost')).toHaveText('C')
  await expectAccessible(ana.page)
  await button(list, 'Placer').click()
  await ana.shows(['#.#.#.', 'PECHER', '#...#.', '.#MER#'])
  await expect(theirs.getByRole('checkbox', { name: 'Pêcher' })).toBeChecked()
  await ana.select(2, 3)
  await ana.press('Delete')
  await expect(theirs.getByRole('checkbox', { name: 'Pêcher' })).not.toBeChecked()

  await ana.tab('Remplir')
  await ana.page.getByRole('button', { name: /^Générer/ }).click()
  await expect(ana.page.getByText('liste liée')).toContainText('MER, PECHER')
})

test('tasks warn, reset by the clock, and outlive their parent', async ({ edit, join }) => {
  const ben = await edit(undefined, PHONE)
  const ana = await join(ben.page.url(), { timezoneId: 'Europe/Paris' }, (page) =>
    page.clock.setFixedTime('2027-01-02T12:00+01:00'),
  )
  const box = await Toolbox.open(ana)
  await box.fullPage()
  const tasks = await box.add('tasks')
  await box.import(
    tasks,
    '# Grille\n1. Remplir\n# Suivi\n2. Thème\n3. Jour | quotidienne | après: 1\n4. Semaine | hebdomadaire',
  )
  const theirs = (await Toolbox.open(ben)).tool('tasks')
  const tick = (name: string) => tasks.getByRole('checkbox', { name })

  await button(tasks, 'Thème').click()
  await tasks.getByLabel('Description').fill('Deux\nlignes')
  await tasks.getByLabel('Description').blur()
  await tasks.getByLabel('Tâche parente').selectOption({ label: 'Remplir' })
  await expect(tasks.getByLabel('Catégorie')).toHaveValue('Grille')
  await tasks.getByLabel('Confiée à').selectOption({ index: 1 })
  const assignee = await tasks.getByLabel('Confiée à').inputValue()
  await expect(theirs).toContainText(assignee)
  await expectAccessible(ana.page)

  for (const name of ['Jour', 'Semaine']) await tick(name).check()
  await expect(theirs).toContainText('Attend : Remplir')
  await tick('Remplir').check()
  await ana.page.clock.setFixedTime('2027-01-03T00:01+01:00')
  await expect(tick('Jour')).not.toBeChecked()
  await expect(tick('Semaine')).toBeChecked()
  await ana.page.clock.setFixedTime('2027-01-04T00:01+01:00')
  await expect(tick('Semaine')).not.toBeChecked()
  await expect(tick('Remplir')).toBeChecked()

  await button(tasks, 'Masquer les tâches faites').click()
  await expect(tasks.getByRole('checkbox')).toHaveCount(3)
  await button(theirs, 'Supprimer les tâches ponctuelles faites').click()
  await expect(tasks).toContainText('0 / 3')
  await ana.page.reload()
  expect(await box.export(tasks)).toBe(
    `# Grille\n1. Thème | pour: ${assignee} | note: Deux\\nlignes\n# Suivi\n2. Jour | quotidienne\n3. Semaine | hebdomadaire`,
  )
})
