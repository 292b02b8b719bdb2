// Shares no code with the engine, so that it cannot share a fault.
import { readFileSync } from 'node:fs'

export type Scores = ReadonlyMap<string, number>

export function readScores(path: string): Scores {
  const lines = readFileSync(path, 'utf8').trim().split('\n')
  return new Map(lines.map((line) => line.split(';')).map(([word, score]) => [word, Number(score)]))
}

/** The runs of two letter cells or more: horizontal, then vertical. */
export function runsOf(rows: readonly string[]): { text: string; cells: [row: number, col: number][] }[] {
  const columns = [...rows[0]].map((_, col) => rows.map((row) => row[col]).join(''))
  return [rows, columns].flatMap((lines, vertical) =>
    lines.flatMap((line, at) =>
      [...line.matchAll(/[^#]{2,}/g)].map(({ 0: text, index }) => ({
        text,
        cells: [...text].map((_, i): [number, number] => (vertical ? [index + i, at] : [at, index + i])),
      })),
    ),
  )
}

/** The mean score of a fill's words. Throws unless it keeps the layout and holds distinct words of the list. */
export function verify(layout: readonly string[], rows: readonly string[], scores: Scores): number {
  if (!new RegExp(`^${layout.join('/').replaceAll('.', '[A-Z]')}$`).test(rows.join('/'))) {
    throw new Error(`The fill changes the layout:\n${rows.join('\n')}`)
  }
  const words = runsOf(rows).map(({ text }) => text)
  const wrong = words.find((word, i) => !scores.has(word) || words.indexOf(word) !== i)
  if (wrong) throw new Error(`${wrong} is unknown or repeated in:\n${rows.join('\n')}`)
  return words.reduce((sum, word) => sum + (scores.get(word) ?? 0), 0) / words.length
}
