import { expect, it } from 'vitest'
import type * as Y from 'yjs'
import { readAid, writeAid } from '../../shared/doc/aid.ts'
import { docFromSnapshot, gridOfSnapshot, restoreSnapshot, takeSnapshot } from '../../shared/doc/snapshot.ts'
import { insertLine, removeLine } from '../../shared/grid/commands.ts'
import { replicas, syncAll, type Replica } from '../support/replica.ts'

const step = { before: null, after: null }
const note = (replica: Replica) => replica.doc.getMap<Y.Text>('texts').get('note')!

it('restores as one edit, which can be undone and leaves room for offline work', () => {
  const all = replicas(['#.#.', 'MER.', '#...'])
  const [alice, bob] = all
  alice.stack.perform((writer) => writer.set('texts', 'note', 'un deux'), step)
  syncAll(all)
  const version = JSON.parse(JSON.stringify(takeSnapshot(alice.doc)))

  alice.apply(insertLine(alice.grid, 'col'))
  alice.apply(removeLine(alice.grid, 'row', 2))
  alice.type(1, 0, 'fleur')
  note(alice).insert(7, ' trois')
  alice.stack.perform((writer) => restoreSnapshot(writer, version), step)
  expect([alice.rows, String(note(alice))]).toEqual([['#.#.', 'MER.', '#...'], 'un deux'])
  alice.stack.undo()
  expect([alice.rows, String(note(alice))]).toEqual([['#.#.#', 'FLEUR'], 'un deux trois'])
  alice.stack.redo()

  bob.type(2, 1, 'or')
  note(bob).insert(0, 'zéro ')
  syncAll(all)
  expect([alice.rows, String(note(alice))]).toEqual([['#.#.', 'MER.', '#OR.'], 'zéro un deux'])
})

it('carries hidden letters and removed lines into a new document, and drops what JSON cannot hold', () => {
  const [alice] = replicas(['#A#B', 'MER.', '#...'])
  alice.apply(removeLine(alice.grid, 'col', 0))
  alice.doc.getMap('clues').set('junk', 1n)
  const snapshot = takeSnapshot(alice.doc)
  expect(snapshot).toMatchObject({ removed: { c0: true }, letters: { 'r0:c1': 'A', 'r1:c0': 'M' }, clues: {} })
  expect(JSON.stringify(takeSnapshot(docFromSnapshot(snapshot)))).toBe(JSON.stringify(snapshot))
})

it('does not allow reveals again by restoring an older version', () => {
  const [alice] = replicas(['#A', 'BC'])
  writeAid(alice.doc, 'reveal')
  const version = takeSnapshot(alice.doc)
  writeAid(alice.doc, 'none')
  alice.stack.perform((writer) => restoreSnapshot(writer, version), step)
  expect([readAid(alice.doc), readAid(docFromSnapshot(version))]).toEqual(['none', 'reveal'])
})

it('opens a version that holds junk, and cuts an overlong title between two characters', () => {
  const [alice] = replicas(['#A', 'BC'])
  const meta = { title: `a${'😀'.repeat(150)}`, junk: { constructor: 1 } }
  expect(gridOfSnapshot({ ...takeSnapshot(alice.doc), meta }).title).toBe(`a${'😀'.repeat(99)}`)
})
