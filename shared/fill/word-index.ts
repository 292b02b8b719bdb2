import { MAX_SIZE } from '../grid/grid.ts'
import { findWord, MAX_SCORE, type WordList } from './word-list.ts'
import { WordTable } from './word-table.ts'

const SCORES = MAX_SCORE + 1

/** A word list, searchable by length and letters. Each length is indexed on first use. */
export class WordIndex {
  /** The length of the longest word; 0 for an empty list. */
  readonly longest: number
  /** Word ids by length, then best score first. */
  private readonly order: Uint32Array
  private readonly bounds: Uint32Array
  private readonly tables = new Map<number, { readonly preferred: string; readonly table: WordTable }>()

  constructor(readonly list: WordList) {
    const { size, starts, scores } = list
    const bucketOf = (id: number): number => (starts[id + 1] - starts[id]) * SCORES + MAX_SCORE - scores[id]
    const next = new Uint32Array((MAX_SIZE + 1) * SCORES + 1)
    for (let id = 0; id < size; id++) next[bucketOf(id) + 1]++
    for (let bucket = 1; bucket < next.length; bucket++) next[bucket] += next[bucket - 1]
    this.bounds = Uint32Array.from({ length: MAX_SIZE + 2 }, (_, length) => next[length * SCORES])
    const order = (this.order = new Uint32Array(size))
    for (let id = 0; id < size; id++) order[next[bucketOf(id)]++] = id
    this.longest = Math.max(0, this.bounds.indexOf(size) - 1)
  }

  /** Words with a clue get a table of their own: they are few, and a dense table is searched faster. */
  table(length: number, cluedOnly = false, preferred: readonly string[] = []): WordTable {
    const key = cluedOnly ? -length : length
    const cached = this.tables.get(key)
    if (cached?.preferred === preferred.join()) return cached.table

    let ids = this.order.subarray(this.bounds[length], this.bounds[length + 1])
    if (cluedOnly) ids = ids.filter((id) => this.list.clued[id])
    if (preferred.length > 0) {
      const moved = new Set(preferred.map((word) => findWord(this.list, word)))
      ids = ids.filter((id) => !moved.has(id))
    }
    const table = new WordTable(length, this.list, ids, preferred)
    this.tables.set(key, { preferred: preferred.join(), table })
    return table
  }

  /** Indexes the lengths up to `longest` now, so that no search has to. */
  prepare(longest = this.longest, cluedOnly = false): void {
    for (let length = 2; length <= longest; length++) this.table(length, cluedOnly)
  }
}
