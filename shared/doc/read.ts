import type * as Y from 'yjs'
import {
  EMPTY_CELL,
  isFramePosition,
  MAX_CLUE_LENGTH,
  MAX_SIZE,
  MAX_TITLE_LENGTH,
  MIN_SIZE,
  type Axis,
  type Cell,
  type CellKind,
  type Clue,
  type Grid,
  type Position,
} from '../grid/grid.ts'
import { axisOf, breakKey, CELL_MAPS, clueKey, GRID_MAPS, linesOfKey, mapOf } from './roots.ts'

const MAX_ID_LENGTH = 64
const MAX_SPELLING_LENGTH = 200

export function isLineId(id: unknown): id is string {
  return typeof id === 'string' && id.length > 0 && id.length <= MAX_ID_LENGTH && !id.includes(':')
}

/** Every line that an axis ever had, in order, once each. */
export function allLines(doc: Y.Doc, axis: Axis): string[] {
  return [...new Set(axisOf(doc, axis).toArray().filter(isLineId))]
}

/** The lines shown. Concurrent edits can leave too many or too few; every replica settles that the same way. */
export function shownLines(doc: Y.Doc, axis: Axis): string[] {
  const removed = mapOf(doc, 'removed')
  const all = allLines(doc, axis)
  for (let spare = 0; all.length < MIN_SIZE; spare++) {
    if (!all.includes(`~${axis}${spare}`)) all.push(`~${axis}${spare}`)
  }
  const shown = new Set(all.filter((id) => removed.get(id) !== true))
  for (let i = all.length - 1; shown.size < MIN_SIZE; i--) shown.add(all[i])
  return all.filter((id) => shown.has(id)).slice(0, MAX_SIZE)
}

export function readLetter(value: unknown): string {
  return typeof value === 'string' && value.length === 1 && value >= 'A' && value <= 'Z' ? value : ''
}

export function readText(value: unknown, maxLength: number): string {
  return typeof value === 'string' ? value.slice(0, maxLength) : ''
}

function readClue(value: unknown): Clue | null {
  if (typeof value !== 'object' || value === null) return null
  const stored: Partial<Record<keyof Clue, unknown>> = value
  const text = readText(stored.text, MAX_CLUE_LENGTH)
  if (text.trim() === '') return null
  return { text, spelling: readText(stored.spelling, MAX_SPELLING_LENGTH), ...(stored.lone === true && { lone: true }) }
}

/** A typed letter comes before `auto`, so it beats a colleague's concurrent automatic definition cell. */
export function kindOf(mark: unknown, letter: string, at: Position): CellKind {
  if (mark === 'definition' || (isFramePosition(at) && mark !== 'unframed')) return 'definition'
  return letter === '' && mark === 'auto' ? 'definition' : 'letter'
}

function cellReader(doc: Y.Doc): (key: string, at: Position) => Cell {
  const letters = mapOf(doc, 'letters')
  const kinds = mapOf(doc, 'kinds')
  const clues = mapOf(doc, 'clues')
  const breaks = mapOf(doc, 'breaks')

  return (key, at) => {
    const letter = readLetter(letters.get(key))
    const kind = kindOf(kinds.get(key), letter, at)
    const right = breaks.get(breakKey(key, 'right')) === true
    const bottom = breaks.get(breakKey(key, 'bottom')) === true
    const horizontal = readClue(clues.get(clueKey(key, 'horizontal')))
    const vertical = readClue(clues.get(clueKey(key, 'vertical')))
    return {
      kind,
      letter: kind === 'letter' ? letter : '',
      breaks: right || bottom ? { right, bottom } : EMPTY_CELL.breaks,
      clues: horizontal || vertical ? { horizontal, vertical } : EMPTY_CELL.clues,
    }
  }
}

/** Never throws, and always gives a grid of a valid size: junk values are passed over. */
export function readGrid(doc: Y.Doc): Grid {
  const readCell = cellReader(doc)
  const rowIds = shownLines(doc, 'row')
  const colIds = shownLines(doc, 'col')
  return {
    title: readText(mapOf(doc, 'meta').get('title'), MAX_TITLE_LENGTH),
    width: colIds.length,
    height: rowIds.length,
    rowIds,
    colIds,
    cells: rowIds.map((rowId, row) => colIds.map((colId, col) => readCell(`${rowId}:${colId}`, { row, col }))),
  }
}

/** What `readGrid` would give after a transaction, reading only the cells that it wrote. `before` if it wrote none. */
export function rereadGrid(before: Grid, { doc, changed }: Y.Transaction): Grid {
  const changedIn = (name: string): Set<string | null> | undefined => {
    const root = doc.share.get(name)
    return root && changed.get(root)
  }
  if (['rows', 'cols', ...GRID_MAPS].some((name) => !CELL_MAPS.includes(name) && changedIn(name))) return readGrid(doc)
  const keys = CELL_MAPS.flatMap((name) => [...(changedIn(name) ?? [])])
  if (keys.length === 0) return before

  const readCell = cellReader(doc)
  const cells = [...before.cells]
  for (const key of keys) {
    const [rowId, colId] = linesOfKey(key ?? '')
    const [row, col] = [before.rowIds.indexOf(rowId), before.colIds.indexOf(colId)]
    if (row >= 0 && col >= 0) cells[row] = cells[row].with(col, readCell(`${rowId}:${colId}`, { row, col }))
  }
  return { ...before, cells }
}
