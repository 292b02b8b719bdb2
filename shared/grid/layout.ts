import { fold } from '../words/fold.ts'
import { BLANK, matches } from '../words/pattern.ts'
import {
  cellAt,
  DIRECTIONS,
  indexOf,
  isLetterCell,
  positions,
  step,
  type Clue,
  type Direction,
  type Grid,
  type Position,
} from './grid.ts'

/** Where the arrow leaves its cell, then where the word runs if that differs. */
export type Arrow = 'right' | 'down' | 'down-right' | 'right-down'
export type Half = 'whole' | 'top' | 'bottom'

/** Where a slot's clue is shown. */
export interface Place extends Position {
  readonly half: Half
  readonly arrow: Arrow
}

export interface Slot {
  readonly start: Position
  readonly direction: Direction
  readonly cells: readonly Position[]
  /** Its letters, with `.` for blanks. */
  readonly pattern: string
  readonly clue: Clue | null
  /** Null when no definition cell can take its clue. */
  readonly place: Place | null
}

export type PlacedSlot = Slot & { readonly place: Place }

/** A clue whose cell no longer starts a word. */
export interface DetachedClue {
  readonly start: Position
  readonly direction: Direction
  readonly clue: Clue
}

export interface Layout {
  /** In the reading order of their first cells. Lone letters count only when they have a `lone` clue. */
  readonly slots: readonly Slot[]
  readonly detached: readonly DetachedClue[]
  slotAt(at: Position, direction: Direction): Slot | null
  /** The one or two slots whose clues a definition cell holds, top half first. */
  slotsCluedIn(at: Position): readonly PlacedSlot[]
}

type Draft = { -readonly [Key in keyof Slot]: Slot[Key] }

interface Claim {
  readonly slot: Draft
  readonly cell: Position
  readonly arrow: Arrow
}

/** The definition cell that a word asks for: the one before it or, on the edge, the one beside its first letter. */
function claimOf(grid: Grid, slot: Draft): Claim | null {
  const { start, direction } = slot
  const horizontal = direction === 'horizontal'
  const before = step(start, direction, -1)
  if (cellAt(grid, before)) return { slot, cell: before, arrow: horizontal ? 'right' : 'down' }

  const beside = step(start, horizontal ? 'vertical' : 'horizontal', -1)
  if (cellAt(grid, beside)?.kind !== 'definition') return null
  return { slot, cell: beside, arrow: horizontal ? 'down-right' : 'right-down' }
}

/** Who keeps a cell that more than two words claim. */
const PRIORITY: readonly Arrow[] = ['right', 'down', 'right-down', 'down-right']
/** Leaving by the right side goes on top; on a shared side, the straight arrow keeps that side's half. */
const TOP_TO_BOTTOM: readonly Arrow[] = ['right', 'right-down', 'down-right', 'down']

function settle(claims: Claim[]): PlacedSlot[] {
  const priority = ({ slot, arrow }: Claim): number => PRIORITY.indexOf(arrow) + (slot.cells.length < 2 ? 100 : 0)
  const kept = claims
    .sort((a, b) => priority(a) - priority(b))
    .slice(0, 2)
    .sort((a, b) => TOP_TO_BOTTOM.indexOf(a.arrow) - TOP_TO_BOTTOM.indexOf(b.arrow))

  return kept.map(({ slot, cell, arrow }, rank) => {
    const half: Half = kept.length === 1 ? 'whole' : rank === 0 ? 'top' : 'bottom'
    return Object.assign(slot, { place: { row: cell.row, col: cell.col, half, arrow } })
  })
}

/** The run of letter cells that starts at `start`; empty if none starts there. */
function runFrom(grid: Grid, start: Position, direction: Direction): Position[] {
  const cells: Position[] = []
  if (isLetterCell(grid, step(start, direction, -1))) return cells
  for (let at = start; isLetterCell(grid, at); at = step(at, direction)) cells.push(at)
  return cells
}

function derive(grid: Grid): Layout {
  const slots: Draft[] = []
  const detached: DetachedClue[] = []
  const through: Record<Direction, Slot[]> = { horizontal: [], vertical: [] }
  const claims = new Map<number, Claim[]>()

  for (const start of positions(grid)) {
    for (const direction of DIRECTIONS) {
      const clue = grid.cells[start.row][start.col].clues[direction]
      const cells = runFrom(grid, start, direction)
      if (cells.length < (clue?.lone ? 1 : 2)) {
        if (clue) detached.push({ start, direction, clue })
        continue
      }
      const pattern = cells.map(({ row, col }) => grid.cells[row][col].letter || BLANK).join('')
      const slot: Draft = { start, direction, cells, pattern, clue, place: null }
      slots.push(slot)
      for (const at of cells) through[direction][indexOf(grid, at)] = slot

      const claim = claimOf(grid, slot)
      if (claim) claims.set(indexOf(grid, claim.cell), [...(claims.get(indexOf(grid, claim.cell)) ?? []), claim])
    }
  }

  const placed = new Map([...claims].map(([index, rivals]) => [index, settle(rivals)]))
  return {
    slots,
    detached,
    slotAt: (at, direction) => (cellAt(grid, at) && through[direction][indexOf(grid, at)]) ?? null,
    slotsCluedIn: (at) => (cellAt(grid, at) && placed.get(indexOf(grid, at))) ?? [],
  }
}

const layouts = new WeakMap<Grid['cells'], Layout>()

/** A grid's words and the places of their clues, worked out once per grid. */
export function layoutOf(grid: Grid): Layout {
  const layout = layouts.get(grid.cells) ?? derive(grid)
  layouts.set(grid.cells, layout)
  return layout
}

/** The letters that a clue was chosen for, with `.` for those unknown then. */
export function patternOf(clue: Clue): string {
  return clue.spelling.split(BLANK).map(fold).join(BLANK)
}

/** Whether the letters changed under the slot's clue. A clue typed before its word was ended fits any ending. */
export function isStale({ clue, pattern }: Slot): boolean {
  if (!clue) return false
  const chosenFor = patternOf(clue)
  if (chosenFor !== '' && !chosenFor.endsWith(BLANK)) return !matches(chosenFor, pattern)
  return !matches(chosenFor.replace(/\.+$/, '').padEnd(pattern.length, BLANK), pattern)
}
