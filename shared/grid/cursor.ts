import {
  across,
  cellAt,
  isLetterCell,
  positions,
  samePosition,
  step,
  type Direction,
  type Grid,
  type Position,
} from './grid.ts'
import { layoutOf, type Half, type Slot } from './layout.ts'

export interface Cursor {
  readonly at: Position
  readonly direction: Direction
  /** On a split definition cell, the half chosen. Without it, the half whose word runs in `direction`. */
  readonly half?: Half
}

/** A cursor held by its lines' ids, so that it stays on its cell when other lines come and go. */
export interface Anchor extends Cursor {
  readonly rowId: string
  readonly colId: string
}

export function anchorOf(grid: Grid, cursor: Cursor): Anchor {
  return { ...cursor, rowId: grid.rowIds[cursor.at.row], colId: grid.colIds[cursor.at.col] }
}

/** Where an anchor is now. If its line is gone, the cursor lands on the line that took its place. */
export function cursorOf(grid: Grid, { rowId, colId, ...cursor }: Anchor): Cursor {
  const find = (ids: readonly string[], id: string, was: number): number =>
    ids.includes(id) ? ids.indexOf(id) : Math.min(was, ids.length - 1)
  return {
    ...cursor,
    at: { row: find(grid.rowIds, rowId, cursor.at.row), col: find(grid.colIds, colId, cursor.at.col) },
  }
}

export function firstCursor(grid: Grid): Cursor {
  const first = layoutOf(grid).slots.find(({ direction }) => direction === 'horizontal')?.start
  const at = first ?? positions(grid).find((each) => isLetterCell(grid, each)) ?? { row: 0, col: 0 }
  return { at, direction: 'horizontal' }
}

/** The word under the cursor or, on a definition cell, the word of the chosen half. */
export function currentSlot(grid: Grid, { at, direction, half }: Cursor): Slot | null {
  const layout = layoutOf(grid)
  if (isLetterCell(grid, at)) return layout.slotAt(at, direction)
  const clued = layout.slotsCluedIn(at)
  return (
    clued.find((slot) => slot.place.half === half) ??
    clued.find((slot) => slot.direction === direction) ??
    clued[0] ??
    null
  )
}

/** Moves along `direction`, keeping the orientation and stopping at the edge. */
export function move(grid: Grid, cursor: Cursor, direction: Direction, distance: number): Cursor {
  const { row, col } = step(cursor.at, direction, distance)
  const at = { row: Math.max(0, Math.min(row, grid.height - 1)), col: Math.max(0, Math.min(col, grid.width - 1)) }
  return samePosition(at, cursor.at) ? cursor : { at, direction: cursor.direction }
}

/** Switches the orientation and, on a split definition cell, the half: both halves may run the same way. */
export function turn(grid: Grid, cursor: Cursor): Cursor {
  const direction = across(cursor.direction)
  const half = cellAt(grid, cursor.at)?.kind === 'definition' ? currentSlot(grid, cursor)?.place?.half : undefined
  if (half !== 'top' && half !== 'bottom') return { at: cursor.at, direction }
  return { at: cursor.at, direction, half: half === 'top' ? 'bottom' : 'top' }
}

/** A click selects a cell or a half; on the one already active, it switches the orientation. */
export function click(cursor: Cursor | null, at: Position, half?: Half): Cursor {
  if (!cursor) return { at, direction: 'horizontal', half }
  const again = samePosition(cursor.at, at) && (cursor.half ?? half) === (half ?? cursor.half)
  return { at, direction: again ? across(cursor.direction) : cursor.direction, half }
}
