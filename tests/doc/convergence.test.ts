import fc from 'fast-check'
import { expect, it } from 'vitest'
import { readGrid } from '../../shared/doc/read.ts'
import { GRID_MAPS } from '../../shared/doc/roots.ts'
import { dottedBorders } from '../../shared/grid/borders.ts'
import { typeClue } from '../../shared/grid/clues.ts'
import { backspace, insertLine, removeLine, toggleKind, typeText } from '../../shared/grid/commands.ts'
import { emptyGrid, isFramePosition, positions, type Grid } from '../../shared/grid/grid.ts'
import { layoutOf } from '../../shared/grid/layout.ts'
import { replicas, syncAll, type Replica } from '../support/replica.ts'

const seed = Number(process.env.FUZZ_SEED ?? 1)
const action = fc.record({
  kind: fc.constantFrom('type', 'type', 'backspace', 'toggle', 'clue', 'insert', 'remove', 'undo', 'undo', 'redo'),
  row: fc.nat(40),
  col: fc.nat(40),
  direction: fc.constantFrom('horizontal' as const, 'vertical' as const),
  text: fc.stringMatching(/^[a-e -]{1,4}$/),
})
type Action = typeof action extends fc.Arbitrary<infer Value> ? Value : never

function perform(replica: Replica, { kind, row, col, direction, text }: Action): void {
  const { grid } = replica
  const cursor = { at: { row: row % grid.height, col: col % grid.width }, direction }
  const axis = direction === 'horizontal' ? 'row' : 'col'
  const slot = layoutOf(grid).slotAt(cursor.at, direction)
  if (kind === 'undo' || kind === 'redo') replica.stack[kind]()
  else if (kind === 'type') replica.apply(typeText(grid, cursor, text)?.changes)
  else if (kind === 'backspace') replica.apply(backspace(grid, cursor)?.changes)
  else if (kind === 'clue') replica.apply(slot && typeClue(slot, text))
  else if (kind === 'insert') replica.apply(insertLine(grid, axis, cursor.at[axis] + 1))
  else if (kind === 'remove') replica.apply(removeLine(grid, axis, cursor.at[axis]))
  // Frame cells are left alone, so that the frame rule must hold throughout.
  else if (!isFramePosition(cursor.at)) replica.apply(toggleKind(grid, cursor)?.changes)
}

function brokenRules(grid: Grid, frame = true): string[] {
  const { slotsCluedIn } = layoutOf(grid)
  dottedBorders(grid)
  return [
    ...[grid.rowIds, grid.colIds].map(
      (ids) => (ids.length < 2 || ids.length > 40 || new Set(ids).size < ids.length) && `lines ${ids}`,
    ),
    ...positions(grid).map((at) => {
      const { kind, letter } = grid.cells[at.row][at.col]
      const broken =
        (frame && isFramePosition(at) && kind !== 'definition') ||
        !/^[A-Z]?$/.test(letter) ||
        slotsCluedIn(at).length > 2
      return broken && `cell ${at.row},${at.col}`
    }),
  ].filter((rule) => rule !== false)
}

it.each([
  [3, 3, 200],
  [39, 2, 40],
])('converges on a valid grid from %i × %i, however edits and syncs interleave', (width, height, numRuns) => {
  const steps = fc.array(fc.record({ by: fc.nat(), to: fc.option(fc.nat()), action }), { maxLength: 60, size: 'max' })
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 4 }), steps, (count, script) => {
      const all = replicas(emptyGrid(width, height), count)
      for (const { by, to, action } of script) {
        perform(all[by % count], action)
        if (to !== null) all[to % count].pull(all[by % count])
        expect(brokenRules(all[(to ?? by) % count].grid)).toEqual([])
      }
      syncAll(all)
      for (const { grid } of all) expect(grid).toEqual(readGrid(all[0].doc))
      expect(brokenRules(all[0].grid)).toEqual([])
    }),
    { seed, numRuns },
  )
})

it('undoes all of a lone author’s edits, and redoes them', () => {
  fc.assert(
    fc.property(fc.array(action, { maxLength: 40, size: 'max' }), (script) => {
      const [alice] = replicas(emptyGrid(4, 4))
      for (const each of script) perform(alice, each)
      const last = alice.grid
      let steps = 0
      while (alice.stack.undo()) steps++
      expect(alice.grid).toEqual(emptyGrid(4, 4))
      while (steps--) alice.stack.redo()
      expect(alice.grid).toEqual(last)
    }),
    { seed, numRuns: 150 },
  )
})

it('reads a valid grid from a document full of junk, and can still edit it', () => {
  const key = fc.oneof(fc.constantFrom('title', 'r1', 'c1', 'r1:c1', 'r1:c0:h', 'r0:c1:v', 'r1:c1:right'), fc.string())
  const value = fc.oneof(
    fc.jsonValue(),
    fc.record({ text: fc.string(), spelling: fc.stringMatching(/^[a-c.-]{0,9}$/), lone: fc.boolean() }),
  )
  const junk = fc.array(fc.tuple(fc.constantFrom(...GRID_MAPS, 'rows', 'cols', 'wipe'), key, value), {
    size: 'max',
    maxLength: 20,
  })
  fc.assert(
    fc.property(junk, action, (writes, then) => {
      const [alice] = replicas(emptyGrid(3, 3))
      for (const [root, key, value] of JSON.parse(JSON.stringify(writes))) {
        if (root === 'wipe') alice.doc.getArray('rows').delete(0, alice.doc.getArray('rows').length)
        else if (root === 'rows' || root === 'cols') alice.doc.getArray(root).push([value, key])
        else alice.doc.getMap(root).set(key, value)
      }
      perform(alice, then)
      expect(brokenRules(alice.grid, false)).toEqual([])
    }),
    { seed, numRuns: 200 },
  )
})
