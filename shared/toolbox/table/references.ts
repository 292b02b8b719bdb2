// Authors read and type `B3`. The document holds `[ROWID:COLID]`, so that a reference follows its cell.
import type { Position } from '../../grid/grid.ts'
import { columnIndex, columnName, type Area } from './area.ts'
import { isFormula, LOST } from './values.ts'

/** The rows, or the columns. */
export interface Lines {
  readonly ids: readonly string[]
  /** For a deleted line, halfway between its neighbours. Undefined for one that never was. */
  placeOf(id: string): number | undefined
}

export interface Frame {
  readonly rows: Lines
  readonly cols: Lines
}

/** One end of a reference on one axis. `fixed` is its `$`. */
interface Bound {
  readonly index: number
  readonly fixed: boolean
}

/** One bound an axis for a cell, two for a range. Whole columns have no row. */
interface Reference {
  readonly rows: readonly Bound[]
  readonly cols: readonly Bound[]
}

// Each pattern also matches quoted text, to pass over it.
const QUOTED = '"[^"]*"?'
const CELL = String.raw`\$?[A-Z]{1,2}\$?[1-9]\d{0,6}`
const COLUMN = String.raw`\$?[A-Z]{1,2}`
const TYPED = new RegExp(
  String.raw`${QUOTED}|(?<![\p{L}\d_.$])(?:${CELL}(?::${CELL})?|${COLUMN}:${COLUMN})(?![\p{L}\d_(])`,
  'giu',
)
export const STORED_REFERENCE = String.raw`\[[\w$#-]*:[\w$#-]+\](?::\[[\w$#-]*:[\w$#-]+\])?`
const STORED = new RegExp(`${QUOTED}|${STORED_REFERENCE}`, 'g')

function rewrite(input: string, pattern: RegExp, change: (reference: string) => string): string {
  return isFormula(input) ? input.replace(pattern, (found) => (found.startsWith('"') ? found : change(found))) : input
}

function readTyped(text: string): Reference {
  const bounds = (pattern: RegExp, read: (name: string) => number): Bound[] =>
    [...text.matchAll(pattern)]
      .map(([, dollar, name]) => ({ index: read(name), fixed: dollar === '$' }))
      .sort((a, b) => a.index - b.index)
  return { rows: bounds(/(\$?)(\d+)/g, (name) => Number(name) - 1), cols: bounds(/(\$?)([A-Z]+)/gi, columnIndex) }
}

const dollarOf = ({ fixed }: Bound): string => (fixed ? '$' : '')

function printTyped(reference: Reference | null): string {
  if (!reference || [...reference.rows, ...reference.cols].some(({ index }) => index < 0)) return LOST.code
  const rows = reference.rows.map((row) => `${dollarOf(row)}${row.index + 1}`)
  return reference.cols.map((col, end) => `${dollarOf(col)}${columnName(col.index)}${rows[end] ?? ''}`).join(':')
}

/** A line past the table's edge has no id: it is kept as `#INDEX`. */
function printStored({ rows, cols }: Reference, frame: Frame): string {
  const name = (bound: Bound | undefined, { ids }: Lines): string =>
    bound ? dollarOf(bound) + (ids[bound.index] ?? `#${bound.index}`) : ''
  return cols.map((col, end) => `[${name(rows[end], frame.rows)}:${name(col, frame.cols)}]`).join(':')
}

/** A range that lost an end closes in on the lines left. Null if there is none. */
function readBounds(names: readonly string[], lines: Lines): Bound[] | null {
  const bounds: Bound[] = []
  for (const name of names) {
    const id = name.replace('$', '')
    const index = /^#\d{1,8}$/.test(id) ? Number(id.slice(1)) : lines.placeOf(id)
    if (index === undefined) return null
    bounds.push({ index, fixed: id !== name })
  }
  if (bounds.length < 2) return bounds.every(({ index }) => Number.isInteger(index)) ? bounds : null
  const [low, high] = bounds.sort((a, b) => a.index - b.index)
  const [first, last] = [Math.ceil(low.index), Math.floor(high.index)]
  return first > last
    ? null
    : [
        { ...low, index: first },
        { ...high, index: last },
      ]
}

function readStored(text: string, frame: Frame): Reference | null {
  const ends = text
    .slice(1, -1)
    .split(']:[')
    .map((end) => end.split(':'))
  const rows = readBounds(ends[0][0] === '' ? [] : ends.map(([row]) => row), frame.rows)
  const cols = readBounds(
    ends.map(([, col]) => col),
    frame.cols,
  )
  return rows && cols && { rows, cols }
}

/** The cells of a stored reference that are in the table, which may be none. Null if it is lost. */
export function areaOf(text: string, frame: Frame): Area | null {
  const reference = readStored(text, frame)
  if (!reference) return null
  const { rows, cols } = reference
  const last = (bounds: readonly Bound[], { ids }: Lines): number =>
    Math.min(bounds.at(-1)?.index ?? Infinity, ids.length - 1)
  return {
    top: rows[0]?.index ?? 0,
    left: cols[0].index,
    bottom: last(rows, frame.rows),
    right: last(cols, frame.cols),
  }
}

export function toStored(input: string, frame: Frame): string {
  return rewrite(input, TYPED, (text) => printStored(readTyped(text), frame))
}

export function toInput(stored: string, frame: Frame): string {
  return rewrite(stored, STORED, (text) => printTyped(readStored(text, frame)))
}

/** A formula as it reads once copied that far: references move with it, but for their `$` parts. */
export function shifted(input: string, by: Position): string {
  const shift = (bounds: readonly Bound[], distance: number): Bound[] =>
    bounds.map((bound) => (bound.fixed ? bound : { ...bound, index: bound.index + distance }))
  return rewrite(input, TYPED, (text) => {
    const { rows, cols } = readTyped(text)
    return printTyped({ rows: shift(rows, by.row), cols: shift(cols, by.col) })
  })
}

/** Points the references that lie wholly in a moved block at its new lines, given by old id. */
export function retargeted(stored: string, moved: ReadonlyMap<string, string>): string {
  const ids = /[\w#-]+/g
  return rewrite(stored, STORED, (text) =>
    !text.startsWith('[:') && text.match(ids)?.every((id) => moved.has(id))
      ? text.replace(ids, (id) => moved.get(id) ?? id)
      : text,
  )
}
