import { expect, it } from 'vitest'
import { insertLine, removeLine } from '../../shared/grid/commands.ts'
import { replicas, syncAll } from '../support/replica.ts'

const EMPTY = ['#.#.', '....', '#...']

it('undoes a letter with its automatic definition cell, and redoes both', () => {
  const [alice] = replicas(EMPTY)
  alice.type(1, 2, 'a')
  alice.stack.undo()
  expect(alice.rows).toEqual(EMPTY)
  alice.stack.redo()
  expect(alice.rows[1]).toBe('.#A.')
})

it.each([true, false])('spares a letter that a colleague typed too (having seen it: %s)', (seen) => {
  for (const order of [
    [0, 1],
    [1, 0],
  ]) {
    const all = replicas(EMPTY)
    const [alice, bob] = order.map((i) => all[i])
    alice.type(1, 0, 'mer')
    if (seen) syncAll(all)
    bob.type(0, 1, 'ses', 'vertical')
    syncAll(all)
    alice.stack.undo()
    expect(alice.rows).toEqual(['#S#.', '.E..', '#S..'])
  }
})

it('keeps a line that a colleague wrote in', () => {
  const [alice, bob] = replicas(EMPTY)
  alice.apply(insertLine(alice.grid, 'row'))
  bob.pull(alice)
  bob.type(3, 0, 'or')
  alice.pull(bob)
  expect(alice.stack.undo()).toBeNull()
  expect(alice.rows[3]).toBe('OR..')
})

it('does not hide a colleague’s letter under a definition cell', () => {
  const [alice, bob] = replicas(['#.#.', '.#..'])
  alice.apply([{ kind: 'set-kind', at: { row: 1, col: 1 }, to: 'letter' }])
  bob.pull(alice)
  bob.type(1, 0, 'or')
  alice.pull(bob)
  alice.stack.undo()
  expect(alice.rows[1]).toBe('OR..')
})

it('brings back a removed line with what was typed in it meanwhile', () => {
  const all = replicas(EMPTY)
  all[0].apply(removeLine(all[0].grid, 'row', 1))
  all[1].type(1, 0, 'mer')
  syncAll(all)
  all[0].stack.undo()
  expect(all[0].rows[1]).toBe('MER.')
})

it('lets a typed letter beat a concurrent automatic definition cell', () => {
  const all = replicas(EMPTY)
  all[0].type(1, 2, 'a')
  all[1].type(1, 0, 'or')
  syncAll(all)
  expect(all.map(({ rows }) => rows[1])).toEqual(['ORA.', 'ORA.'])
})

it('grows by one line even when concurrent removals left too few', () => {
  const all = replicas(EMPTY)
  all.forEach((each, i) => each.apply(removeLine(each.grid, 'row', i)))
  syncAll(all)
  expect(all[0].grid.height).toBe(2)
  all[0].apply(insertLine(all[0].grid, 'row'))
  expect(all[0].grid.height).toBe(3)
})

it('undoes a title typed key by key in one step', () => {
  const [alice] = replicas(EMPTY)
  for (const title of ['N', 'No', 'Noël']) alice.apply([{ kind: 'set-title', title }], 'title')
  alice.stack.undo()
  expect(alice.grid.title).toBe('')
})

it('uncovers the letter that a colleague typed under a new definition cell', () => {
  const all = replicas(EMPTY)
  all[0].apply([{ kind: 'set-kind', at: { row: 1, col: 1 }, to: 'definition' }])
  all[1].type(1, 0, 'or')
  syncAll(all)
  expect(all[0].rows[1]).toBe('O#..')
  all[0].stack.undo()
  expect(all[0].rows[1]).toBe('OR..')
})

it('undoes a write over junk that Yjs receives but would refuse to store', () => {
  const [alice, bob] = replicas(EMPTY)
  const junk = {}
  bob.doc.getMap('letters').set('r1:c0', junk)
  Object.assign(junk, { constructor: 1 })
  alice.pull(bob)
  alice.type(1, 0, 'or')
  alice.stack.undo()
  expect(alice.rows).toEqual(EMPTY)
})
