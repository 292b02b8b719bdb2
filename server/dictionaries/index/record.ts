import { MAX_CLUE_BYTES, MAX_SPELLING_BYTES, MAX_WORD_LETTERS } from './format.ts'

/* An entry on its way to the index: i32 hash, u16 and two u8 lengths, u8 score (0: none); word, spelling, clue. */
export const CLUE_LENGTH = 4
export const WORD_LENGTH = 6
export const SPELLING_LENGTH = 7
export const SCORE = 8
export const HEADER = 9

/** Copies go four bytes at a time, so every buffer has this much room after its last record. */
export const SLACK = 8
export const MAX_RECORD = HEADER + MAX_WORD_LETTERS + MAX_SPELLING_BYTES + MAX_CLUE_BYTES + SLACK

export function recordSize(view: DataView, at: number): number {
  const lengths = view.getUint32(at + CLUE_LENGTH, true)
  return HEADER + (lengths & 0xffff) + ((lengths >>> 16) & 0xff) + (lengths >>> 24)
}

/** Several times quicker than `Buffer.copy` on short runs. May write up to three bytes too many. */
export function copyShort(from: DataView, start: number, length: number, to: DataView, at: number): void {
  for (let i = 0; i < length; i += 4) to.setInt32(at + i, from.getInt32(start + i, true), true)
}

export function sameBytes(a: Uint8Array, atA: number, b: Uint8Array, atB: number, length: number): boolean {
  for (let i = 0; i < length; i++) if (a[atA + i] !== b[atB + i]) return false
  return true
}
