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

/** A stored reference, taken apart. Each end names a line by its id or, past the table's edge, by its index. */
export interface Link {
  readonly rows: readonly End[]
  readonly cols: readonly End[]
}

interface End {
  readonly line: string | number
  readonly fixed: boolean
}

export function linkOf(text: string): Link {
  const [row, col, lastRow, lastCol] = text.replace(/[[\]]/g, '').split(':')
  const endsOf = (names: readonly string[]): End[] =>
    names.filter(Boolean).map((name) => {
      const id = name.replace('$', '')
      return { line: /^#\d{1,8}$/.test(id) ? Number(id.slice(1)) : id, fixed: id !== name }
    })
  return { rows: endsOf([row, lastRow]), cols: endsOf([col, lastCol]) }
}

const placeOf = ({ line }: End, lines: Lines): number =>
  typeof line === 'number' ? line : (lines.placeOf(line) ?? NaN)

/** The first and last index. A range that lost an end closes in on the lines left. Null if there is none. */
function spanOf(ends: readonly End[], lines: Lines): readonly [number, number] | null {
  if (ends.length === 0) return [0, Infinity]
  const a = placeOf(ends[0], lines)
  const b = ends.length > 1 ? placeOf(ends[1], lines) : a
  const first = Math.ceil(Math.min(a, b))
  const last = Math.floor(Math.max(a, b))
  return first <= last ? [first, last] : null
}

function readStored(text: string, frame: Frame): Reference | null {
  const boundsOf = (ends: readonly End[], lines: Lines): Bound[] | null => {
    const span = spanOf(ends, lines)
    return span && ends.map(({ fixed }, end) => ({ index: span[end], fixed }))
  }
  const link = linkOf(text)
  const [rows, cols] = [boundsOf(link.rows, frame.rows), boundsOf(link.cols, frame.cols)]
  return rows && cols && { rows, cols }
}

/** The cells of a reference that are in the table, which may be none. Null if it is lost. */
export function areaOf(link: Link, frame: Frame): Area | null {
  const rows = spanOf(link.rows, frame.rows)
  const cols = spanOf(link.cols, frame.cols)
  if (!rows || !cols) return null
  const bottom = Math.min(rows[1], frame.rows.ids.length - 1)
  return { top: rows[0], left: cols[0], bottom, right: Math.min(cols[1], frame.cols.ids.length - 1) }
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
