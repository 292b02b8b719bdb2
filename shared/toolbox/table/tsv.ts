import { badLine } from '../text-form.ts'
import { guarded } from './values.ts'

export interface TsvRecord {
  readonly cells: readonly string[]
  /** Where it starts, from 1. */
  readonly line: number
}

/** Some spreadsheets also split at commas and semicolons: what follows one must not start a formula either. */
const NEEDS_QUOTES = /[\t\r\n]|^\s*"|[,;]["\s]*[=+\-@]/

function printCell(text: string): string {
  return NEEDS_QUOTES.test(text) ? `"${text.replaceAll('"', '""')}"` : text
}

/** No cell of it can be a formula for a spreadsheet. */
export function printTsv(rows: readonly (readonly string[])[]): string {
  // A last line with nothing on it would be taken for the end of the one before.
  const line = (cells: readonly string[], row: number): string =>
    cells.map((cell) => printCell(guarded(cell))).join('\t') || (row > 0 && row === rows.length - 1 ? '""' : '')
  return rows.map(line).join('\n')
}

/** The quote that closes the one at `start`, or -1. */
function closingQuote(text: string, start: number): number {
  let at = text.indexOf('"', start + 1)
  while (at >= 0 && text[at + 1] === '"') at = text.indexOf('"', at + 2)
  return at
}

/**
 * Spreadsheets quote a cell that has a line break, but not always one that starts with a quote: that one is read as it
 * is. `strict` refuses a quote that nothing closes. Stops after `maxRecords`.
 */
export function parseTsv(source: string, maxRecords: number, strict = false): TsvRecord[] {
  const text = source
    .replace(/^\uFEFF/, '')
    .replace(/\r\n?/g, '\n')
    .replace(/\n$/, '')
  const records: TsvRecord[] = []
  const plain = /[^\t\n]*/y
  let cells: string[] = []
  for (let at = 0, line = 1, first = 1; at <= text.length && records.length < maxRecords; at++) {
    const close = text[at] === '"' ? closingQuote(text, at) : undefined
    if (strict && close === -1) throw badLine(line, 'un guillemet ouvre une cellule, et rien ne le referme.')
    if (close !== undefined && close > 0 && '\t\n'.includes(text.charAt(close + 1))) {
      const cell = text.slice(at + 1, close).replaceAll('""', '"')
      cells.push(cell)
      line += cell.split('\n').length - 1
      at = close + 1
    } else {
      plain.lastIndex = at
      cells.push(plain.exec(text)?.[0] ?? '')
      at = plain.lastIndex
    }
    if (text[at] === '\t') continue
    records.push({ cells, line: first })
    cells = []
    first = ++line
  }
  return records
}
