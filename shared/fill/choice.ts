import type { Network, Variable } from './network.ts'
import { log16, popCount, type Random } from './numbers.ts'
import { LETTERS, PREFERRED } from './word-table.ts'

/** How many words of a domain are weighed, and how many blocks of each crossing domain are read to weigh them. */
const SAMPLED_WORDS = 16
const SAMPLED_BLOCKS = 8
/** In the unit of `log16`: a word that leaves a crossing slot twice as many words gains 16. */
const NOISE = 40
const PREFERRED_BONUS = 1000

/** Picks the next word to try: well scored, kind to the crossing slots, and a little random. */
export class Chooser {
  /** What a point of score is worth, against the room left to crossing slots. */
  scoreWeight = 0
  /** For each position and letter, the room that it leaves; -1 until needed. */
  private readonly room = new Int32Array(64 * LETTERS)

  constructor(
    private readonly network: Network,
    private readonly random: Random,
  ) {}

  /** A word of the domain. It is one that another slot holds only if all those weighed are. */
  choose(variable: Variable): number {
    const { arena } = this.network
    const { blocks, count } = variable
    const start = variable.offset + variable.cells.length
    this.room.fill(-1, 0, variable.cells.length * LETTERS)
    let best = 0
    let bestValue = -2
    // The first half of the sample is the best words; the rest is drawn, with a bias towards the best.
    const inOrder = count <= SAMPLED_WORDS ? count : count > 400 ? 1 : SAMPLED_WORDS >> 1
    let at = start
    let rest = arena[at + 1]
    for (let i = 0; i < count && i < SAMPLED_WORDS; i++) {
      if (i >= inOrder) {
        at = start + 2 * this.random.below(this.random.below(blocks) + 1)
        rest = arena[at + 1] & (-1 << this.random.below(32)) || arena[at + 1]
      } else if (rest === 0) rest = arena[(at += 2) + 1]
      const rank = arena[at] * 32 + 31 - Math.clz32(rest & -rest)
      rest &= rest - 1
      const value = this.weigh(variable, rank)
      if (value <= bestValue) continue
      best = rank
      bestValue = value
    }
    return best
  }

  private weigh(variable: Variable, rank: number): number {
    const { letters, scores, keys, length } = variable.table
    if (this.network.owners.has(keys[rank])) return -1
    let value = scores[rank] * this.scoreWeight + this.random.below(NOISE)
    if (scores[rank] === PREFERRED) value += PREFERRED_BONUS
    for (let position = 0; position < length; position++) {
      const other = variable.crossers[position]
      if (other === null || other.count === 1) continue
      const letter = letters[rank * length + position]
      const at = position * LETTERS + letter
      if (this.room[at] < 0) this.room[at] = this.roomLeft(other, variable.crossedAt[position], letter)
      value += this.room[at]
    }
    return value
  }

  /** Counts among the best words of the crossing slot, which also steers it towards those. */
  private roomLeft(other: Variable, position: number, letter: number): number {
    const { arena } = this.network
    const { having, blocks, length } = other.table
    const row = (position * LETTERS + letter) * blocks
    const start = other.offset + length
    const stride = 2 + 2 * ((other.blocks / (SAMPLED_BLOCKS * 2)) | 0)
    const end = start + Math.min(2 * other.blocks, stride * SAMPLED_BLOCKS)
    let count = 0
    for (let at = start; at < end; at += stride) count += popCount(arena[at + 1] & having[row + arena[at]])
    return log16(2 * count + 1)
  }
}
