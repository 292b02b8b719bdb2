import fc from 'fast-check'
import { expect, it } from 'vitest'
import * as Y from 'yjs'
import { CHECKLIST_TEXT } from '../../shared/toolbox/checklist-text.ts'
import { ITEMS } from '../../shared/toolbox/checklist.ts'
import { dataOf, editData, type ToolData, type ToolWriter } from '../../shared/toolbox/data.ts'
import { MEMOS, MEMOS_TEXT } from '../../shared/toolbox/memos.ts'
import { addPage, NOTES_TEXT, PAGES, textOf, writePage } from '../../shared/toolbox/notes.ts'
import { TASKS_TEXT } from '../../shared/toolbox/tasks-text.ts'
import { readTasks, TASKS } from '../../shared/toolbox/tasks.ts'
import type { TextForm } from '../../shared/toolbox/text-form.ts'

function written(edit: (writer: ToolWriter) => void): ToolData {
  const data = dataOf(new Y.Doc(), 't')
  editData(data, edit)
  return data
}

const unit = fc.constantFrom(...'aén|\\[]{#-: \n', '# ', '1. ')
const anyText = fc.string({ unit, maxLength: 8 })
const field = anyText.map((text) => text.trim()).filter(Boolean)

function roundTrips(
  form: TextForm,
  text: fc.Arbitrary<string>,
  write: (writer: ToolWriter, text: string) => void,
  read: (data: ToolData) => readonly object[],
): void {
  const content = (data: ToolData): object[] => read(data).map((item) => ({ ...item, id: '', order: 0 }))
  const property = fc.property(fc.array(text, { minLength: 2, maxLength: 4 }), (texts) => {
    const data = written((writer) => texts.forEach((each) => write(writer, each)))
    expect(content(written(form.parse(form.print(data))))).toEqual(content(data))
  })
  fc.assert(property, { seed: 1, numRuns: 200 })
  expect(form.print(written(form.parse(form.example)))).toBe(form.example)
  expect(form.print(written(() => undefined))).toBe('')
}

it('round-trips memos', () => {
  roundTrips(MEMOS_TEXT, field, (w, text) => MEMOS.add(w, [{ text, color: 'bleu', pin: 'r1:c2' }]), MEMOS.all)
})

it('round-trips a list', () => {
  roundTrips(CHECKLIST_TEXT, field, (w, name) => ITEMS.add(w, [{ name, description: name, target: 3 }]), ITEMS.all)
})

it('round-trips tasks', () => {
  const write = (writer: ToolWriter, title: string): unknown =>
    TASKS.add(writer, [{ title, description: title, category: title, assignee: title, repeat: 'weekly' }])
  roundTrips(TASKS_TEXT, field, write, readTasks)
})

it('round-trips notes, blanks and headings included', () => {
  const read = (data: ToolData): object[] =>
    PAGES.all(data).map((page) => ({ ...page, text: String(textOf(data, page.id)) }))
  roundTrips(NOTES_TEXT, anyText, (writer, text) => writePage(writer, addPage(writer), text), read)
})

it.each([
  '[{"nom": "Phare", "quantite": 2, "description": "Haut"}, {"nom": "Mer"}]',
  '\uFEFF{"tags": ["x"], "elements": [{"nom": "Phare", "quantite": "2", "description": "Haut"}, {"nom": "Mer"}]}',
])('imports a JSON list: %s', (json) => {
  expect(CHECKLIST_TEXT.print(written(CHECKLIST_TEXT.parse(json)))).toBe('Phare | 2 | Haut\nMer')
})

it.each([
  ['Ligne 3 : la quantité', CHECKLIST_TEXT, 'A\r\n\r\nB | deux'],
  ['Ligne 3 : il manque le nom', CHECKLIST_TEXT, '[\n{"nom": "[a,"},\n{"quantite": 2}\n]'],
  ['Ligne 4 : la quantité', CHECKLIST_TEXT, '{"a": [1, 2],\n"b": [\n{"nom": "A"},\n{"nom": "B", "quantite": 1.5}]}'],
  ['Ligne 2 : ce JSON', CHECKLIST_TEXT, '[\n{"nom": oups}\n]'],
  ['Ligne 2 : ce JSON', CHECKLIST_TEXT, '[\n{"nom": "A"},\n]'],
  ['Ligne 5001 : la limite', CHECKLIST_TEXT, 'A\n'.repeat(5001)],
  ['Ligne 2 : « mauve »', MEMOS_TEXT, 'A\n[mauve] B'],
  ['Ligne 2 : il manque le nom', NOTES_TEXT, 'A\n# '],
  ['Ligne 2 : ces prérequis forment une boucle', TASKS_TEXT, '1. A | après: 2\n2. B | après: 1'],
  ['Ligne 1 : aucune tâche', TASKS_TEXT, '1. A | après: 7'],
  ['Ligne 1 : « mensuelle »', TASKS_TEXT, 'A | mensuelle'],
])('refuses a bad text: %s', (message, form, text) => {
  expect(() => form.parse(text)).toThrow(message)
})
