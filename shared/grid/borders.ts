import { hyphenOffsets } from '../words/fold.ts'
import { BLANK } from '../words/pattern.ts'
import { cellAt, exitSide, indexOf, positions, step, type Grid, type Position, type Side } from './grid.ts'
import { isStale, layoutOf } from './layout.ts'

/**
 * The dotted sides of each cell that has any, by cell index: those set by hand, and the hyphens of the spelling
 * stored with each clue. `spellingOf` supplies spellings for the words that have no clue to go by.
 */
export function dottedBorders(grid: Grid, spellingOf?: (word: string) => string | undefined): Map<number, Side[]> {
  const dotted = new Map<number, Side[]>()
  const add = (at: Position, side: Side): void => {
    const sides = dotted.get(indexOf(grid, at)) ?? [side]
    dotted.set(indexOf(grid, at), sides.includes(side) ? sides : ['right', 'bottom'])
  }

  for (const at of positions(grid)) {
    const { kind, breaks } = grid.cells[at.row][at.col]
    if (kind !== 'letter') continue
    if (breaks.right && cellAt(grid, step(at, 'horizontal'))?.kind === 'letter') add(at, 'right')
    if (breaks.bottom && cellAt(grid, step(at, 'vertical'))?.kind === 'letter') add(at, 'bottom')
  }
  for (const slot of layoutOf(grid).slots) {
    const spelling = slot.clue && !isStale(slot) ? slot.clue.spelling : spellingOf?.(slot.pattern)
    if (!spelling) continue
    for (const offset of hyphenOffsets(spelling.replaceAll(BLANK, 'X'))) {
      if (offset < slot.cells.length) add(slot.cells[offset - 1], exitSide(slot.direction))
    }
  }
  return dotted
}
