import { spawnSync } from 'node:child_process'
import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { runsOf, type Scores } from './verify.ts'

const PROGRAM = '/usr/games/qxw'
export const LIMIT_MS = 10_000
export const hasQxw = existsSync(PROGRAM)

export interface Run {
  /** Null when it found no fill in time. */
  readonly rows: string[] | null
  /** The whole process. */
  readonly ms: number
}

/** Writes the words in Qxw's format, and returns a function that fills a grid with them. */
export function qxwWith(scores: Scores, folder: string): (rows: readonly string[]) => Run {
  const words = join(folder, 'words.qxw')
  const deck = join(folder, 'deck.qxd')
  writeFileSync(words, [...scores].map(([word, score]) => `${word} ${(score - 50) / 25}\n`).join(''))

  return (rows) => {
    const runs = runsOf(rows)
    const lines = runs.map(({ cells, text }) => {
      const names = cells.map(([row, col]) => `r${row}c${col}`).join(' ')
      return /[A-Z]/.test(text) ? `${names} =${text}` : names
    })
    writeFileSync(deck, ['.RANDOM 0', '.UNIQUE 1', ...lines, ''].join('\n'))
    const start = performance.now()
    const { status, stdout } = spawnSync(PROGRAM, ['-b', '-d', words, deck], { encoding: 'utf8', timeout: LIMIT_MS })
    const ms = performance.now() - start
    if (status !== 0) return { rows: null, ms }

    const signs = rows.map((row) => [...row])
    for (const [, slot, word] of stdout.matchAll(/^W(\d+) ([A-Z]+)/gm)) {
      runs[Number(slot)].cells.forEach(([row, col], i) => (signs[row][col] = word[i]))
    }
    return { rows: signs.map((row) => row.join('')), ms }
  }
}
