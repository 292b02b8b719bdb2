import { fold } from '../words/fold.ts'
import { BLANK } from '../words/pattern.ts'
import { applyChanges, type CellChange } from './change.ts'
import type { Command } from './commands.ts'
import {
  ARROWS,
  cellAt,
  isLetterCell,
  mysteryCells,
  positions,
  samePosition,
  step,
  type Arrow,
  type Direction,
  type Grid,
  type Position,
  type Side,
} from './grid.ts'
import { layoutOf, type Slot } from './layout.ts'

/** Sets or clears by hand the dotted border on one side of the cursor's cell. Declines unless letter cells meet there. */
export const toggleBreak: Command<Side> = (grid, cursor, side) => {
  const next = step(cursor.at, side === 'right' ? 'horizontal' : 'vertical')
  if (!isLetterCell(grid, cursor.at) || !isLetterCell(grid, next)) return null
  return {
    changes: [{ kind: 'set-break', at: cursor.at, side, dotted: !cellAt(grid, cursor.at)?.breaks[side] }],
    cursor,
  }
}

export function setArrow(at: Position, direction: Direction, arrow: Arrow | null): CellChange {
  return { kind: 'set-arrow', at, direction, arrow }
}

/** The arrows that the word or lone letter starting at `at` could have, without taking another word's place. */
export function possibleArrows(grid: Grid, at: Position, direction: Direction): Arrow[] {
  const placed = ({ slots }: { slots: readonly Slot[] }): number =>
    slots.filter((slot) => slot.place && !(slot.direction === direction && samePosition(slot.start, at))).length
  const before = placed(layoutOf(grid))
  return ARROWS[direction].filter((arrow) => {
    const after = layoutOf(applyChanges(grid, [setArrow(at, direction, arrow)]))
    return after.slotAt(at, direction)?.place?.arrow === arrow && placed(after) >= before
  })
}

/** With `.` for a numbered cell that is empty. */
export function mysteryWord(grid: Grid): string {
  return mysteryCells(grid)
    .map(({ row, col }) => grid.cells[row][col].letter || BLANK)
    .join('')
}

/** Cells that spell a word, each as far from the others as can be; or the first letter that the grid runs out of. */
export function findMysteryCells(grid: Grid, word: string): { cells: Position[] } | { missing: string } {
  const cells: Position[] = []
  const room = (at: Position): number =>
    Math.min(...cells.map(({ row, col }) => Math.abs(row - at.row) + Math.abs(col - at.col)))
  for (const letter of fold(word)) {
    const free = positions(grid).filter((at) => grid.cells[at.row][at.col].letter === letter && room(at) > 0)
    if (free.length === 0) return { missing: letter }
    cells.push(free.reduce((best, at) => (room(at) > room(best) ? at : best)))
  }
  return { cells }
}
