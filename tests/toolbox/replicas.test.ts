import fc from 'fast-check'
import { expect, it } from 'vitest'
import * as Y from 'yjs'
import { mapOf } from '../../shared/doc/roots.ts'
import { docFromSnapshot, takeSnapshot } from '../../shared/doc/snapshot.ts'
import { CHECKLIST_TEXT } from '../../shared/toolbox/checklist-text.ts'
import { ITEMS, linkedList, linkList } from '../../shared/toolbox/checklist.ts'
import { dataOf, editData, type ToolWriter } from '../../shared/toolbox/data.ts'
import { MEMOS_TEXT } from '../../shared/toolbox/memos.ts'
import { NOTES_TEXT } from '../../shared/toolbox/notes.ts'
import { readPins } from '../../shared/toolbox/pins.ts'
import {
  addSpace,
  addTool,
  columnsOf,
  moveTool,
  readSpaces,
  removeSpace,
  shellOf,
  TOOLS,
} from '../../shared/toolbox/shell.ts'
import { TASKS_TEXT } from '../../shared/toolbox/tasks-text.ts'
import { isDone, readTasks, removeTasks, setNeed, setParent, TASKS, type Task } from '../../shared/toolbox/tasks.ts'

function replicas(count: number): Y.Doc[] {
  return Array.from({ length: count }, (_, i) => Object.assign(new Y.Doc(), { clientID: i + 1 }))
}

function sync(...docs: Y.Doc[]): void {
  for (const from of docs) for (const to of docs) Y.applyUpdate(to, Y.encodeStateAsUpdate(from))
}

const edit = (doc: Y.Doc, change: (writer: ToolWriter) => void) => editData(dataOf(doc, 't'), change)
const names = (doc: Y.Doc): string[] => ITEMS.all(dataOf(doc, 't')).map(({ name }) => name)

it('keeps a move and an edit of one item, and never doubles an item moved twice', () => {
  const [a, b] = replicas(2)
  edit(a, CHECKLIST_TEXT.parse('A\nB\nC'))
  sync(a, b)
  const [first, , third] = ITEMS.all(dataOf(a, 't'))
  edit(a, (writer) => ITEMS.move(writer, third.id, first.id))
  edit(b, (writer) => ITEMS.set(writer, third.id, { name: 'Z' }))
  for (const doc of [a, b]) edit(doc, (writer) => ITEMS.move(writer, first.id, null))
  sync(a, b)
  expect([names(a), names(b)]).toEqual([
    ['Z', 'B', 'A'],
    ['Z', 'B', 'A'],
  ])
})

it('finds room between tied neighbours, and after any number of moves to one spot', () => {
  const [a, b] = replicas(2)
  edit(a, CHECKLIST_TEXT.parse('A\nC'))
  edit(b, CHECKLIST_TEXT.parse('B\nD'))
  sync(a, b)
  const wanted = ['A', 'B', 'C', 'D']
  for (let i = 0; i < 200; i++) {
    const items = ITEMS.all(dataOf(a, 't'))
    edit(a, (writer) => ITEMS.move(writer, items[3].id, items[1].id))
    wanted.splice(1, 0, wanted.pop()!)
    expect(names(a)).toEqual(wanted)
  }
})

it('brings a deleted tool back with what a colleague wrote meanwhile, linked as before', () => {
  const [a, b] = replicas(2)
  let id = ''
  editData(shellOf(a), (writer) => linkList(writer, (id = addTool(writer, 'checklist', 'default'))))
  sync(a, b)
  const revert = editData(shellOf(a), (writer) => TOOLS.remove(writer, id))!
  editData(dataOf(b, id), CHECKLIST_TEXT.parse('Phare'))
  sync(a, b)
  expect(linkedList(shellOf(b))).toBeNull()
  revert()
  sync(a, b)
  expect(linkedList(shellOf(b))).toBe(id)
  expect(CHECKLIST_TEXT.print(dataOf(docFromSnapshot(takeSnapshot(b)), id))).toBe('Phare')
})

it('shows five spaces at most, with the tools of the others in the first', () => {
  const [a, b] = replicas(2)
  for (const doc of [a, b])
    editData(shellOf(doc), (writer) => [...'1234'].map((name) => addTool(writer, 'memos', addSpace(writer, name))))
  expect(() => editData(shellOf(a), (writer) => addSpace(writer, '5'))).toThrow('5 espaces')
  sync(a, b)
  const counts = (): number[] => readSpaces(shellOf(a)).map(({ tools }) => tools.length)
  expect(counts()).toEqual([4, 1, 1, 1, 1])
  editData(shellOf(a), (writer) => removeSpace(writer, readSpaces(writer.data)[1].id))
  expect(counts()).toEqual([4, 1, 1, 1, 1])
})

it('keeps an order for each layout', () => {
  const [doc] = replicas(1)
  const layout = (count: 1 | 2): string[] =>
    columnsOf(readSpaces(shellOf(doc))[0].tools, count).map((tools) => tools.map(({ kind }) => kind).join(''))
  editData(shellOf(doc), (writer) => {
    const [a, b, c] = [...'abc'].map((kind) => addTool(writer, kind, 'default'))
    expect(layout(2)).toEqual(['ac', 'b'])
    moveTool(writer, c, { space: 'default', columns: 1, column: 0, beforeId: a })
    moveTool(writer, a, { space: 'default', columns: 2, column: 1, beforeId: b })
  })
  expect([layout(1), layout(2)]).toEqual([['cab'], ['c', 'ab']])
})

function expectSound(tasks: readonly Task[], count: number): void {
  expect(tasks).toHaveLength(count)
  for (const linksOf of [(task: Task) => task.needs, (task: Task) => (task.parent ? [task.parent] : [])]) {
    // Only a graph with no cycle and no orphan link can be taken apart from its leaves.
    const taken = new Set<string>()
    for (let pass = 0; pass < count; pass++)
      for (const task of tasks) if (linksOf(task).every((id) => taken.has(id))) taken.add(task.id)
    expect(taken.size).toBe(count)
  }
}

it('never shows a cycle or an orphan link among tasks, however edits interleave', () => {
  const step = fc.tuple(fc.nat(2), fc.nat(9), fc.nat(), fc.nat())
  const converges = fc.property(fc.array(step, { maxLength: 30, size: 'max' }), (steps) => {
    const docs = replicas(3)
    edit(docs[0], TASKS_TEXT.parse('A\nB\nC\n# X\nD\nE'))
    sync(...docs)
    for (const [by, action, i, j] of steps) {
      const data = dataOf(docs[by], 't')
      const [one, other] = [i, j].map((rank) => TASKS.all(data)[rank % TASKS.all(data).length]?.id ?? '')
      if (action === 9) sync(docs[by], docs[i % 3])
      else if (action === 8) editData(data, (writer) => removeTasks(writer, new Set([one])))
      else if (action < 4) editData(data, (writer) => setParent(writer, one, other))
      else editData(data, (writer) => setNeed(writer, one, other, action < 7))
      expectSound(readTasks(data), TASKS.all(data).length)
    }
    sync(...docs)
    const [first, ...others] = docs.map((doc) => readTasks(dataOf(doc, 't')))
    expect(others).toEqual([first, first])
    expectSound(first, TASKS.all(dataOf(docs[0], 't')).length)
  })
  fc.assert(converges, { seed: 1, numRuns: 60 })
})

it('hands a deleted parent’s children to its own parent, in their category', () => {
  const [doc] = replicas(1)
  const data = dataOf(doc, 't')
  edit(doc, TASKS_TEXT.parse('# X\n1. A\n  2. B\n    3. C | après: 2'))
  edit(doc, (writer) => removeTasks(writer, new Set([readTasks(data)[1].id])))
  expect(TASKS_TEXT.print(data)).toBe('# X\n1. A\n  2. C')
})

it.each([
  ['daily', '2027-01-02', '2027-01-02', true],
  ['daily', '2027-01-02', '2027-01-03', false],
  ['weekly', '2026-12-28', '2027-01-03', true],
  ['weekly', '2027-01-03', '2027-01-04', false],
  ['once', '2020-01-01', '2027-01-04', true],
] as const)('a %s task ticked on %s, seen on %s: %s', (repeat, done, today, expected) => {
  expect(isDone({ title: '', description: '', category: '', parent: '', assignee: '', repeat, done }, today)).toBe(
    expected,
  )
})

it('reads any junk without throwing', () => {
  const key = fc.tuple(
    fc.constantFrom('t/item', 't/task', 't/link', 't/memo', 't/page', 'box/tool', 'box/space'),
    fc.constantFrom('a', 't', '', 'default'),
    fc.constantFrom('order', 'order', 'name', 'parent', 'task', 'needs', 'pin', 'two', 'space', 'target', 'done'),
  )
  const value = fc.oneof(fc.jsonValue(), fc.double(), fc.nat(), fc.constantFrom('a', 't'))
  const reads = fc.property(fc.array(fc.tuple(key, value), { maxLength: 80, size: 'max' }), (entries) => {
    const [doc] = replicas(1)
    for (const [parts, junk] of entries) mapOf(doc, 'tools').set(parts.join('/'), junk)
    for (const form of [CHECKLIST_TEXT, TASKS_TEXT, MEMOS_TEXT, NOTES_TEXT])
      expect(form.print(dataOf(doc, 't'))).not.toMatch(/undefined|NaN/)
    expect(readSpaces(shellOf(doc))[0].name).toBe('Défaut')
    expect(readPins(doc).every(({ text }) => typeof text === 'string')).toBe(true)
  })
  fc.assert(reads, { seed: 1 })
})
