import { MAX_SIZE, MIN_SIZE } from '../grid/grid.ts'

export const MAX_SCORE = 100
/** The score from which a word is an everyday one, and that of a word given without a score. */
export const COMMON_SCORE = 50
/** The code of `A`. */
export const FIRST_LETTER = 65

export interface WordEntry {
  /** A to Z. */
  readonly word: string
  /** From 1 to 100. */
  readonly score: number
  /** A whole number from 0, shared by the forms of one lemma. */
  readonly family?: number | null
  readonly hasClue?: boolean
}

/** Distinct words in alphabetical order, as columns. */
export interface WordList {
  readonly size: number
  /** ASCII. Word `i` spans `starts[i]` to `starts[i + 1]`. */
  readonly text: Uint8Array
  readonly starts: Uint32Array
  readonly scores: Uint8Array
  /** The family plus one; 0 for none. */
  readonly families: Uint32Array
  /** 1 for a word that has a clue. */
  readonly clued: Uint8Array
}

export function allocateList(size: number, letters: number): WordList {
  return {
    size,
    text: new Uint8Array(letters),
    starts: new Uint32Array(size + 1),
    scores: new Uint8Array(size),
    families: new Uint32Array(size),
    clued: new Uint8Array(size),
  }
}

export function wordAt({ text, starts }: WordList, id: number): string {
  let word = ''
  for (let at = starts[id]; at < starts[id + 1]; at++) word += String.fromCharCode(text[at])
  return word
}

/** -1 when absent. */
export function findWord(list: WordList, word: string): number {
  for (let low = 0, high = list.size - 1; low <= high;) {
    const middle = (low + high) >> 1
    const found = wordAt(list, middle)
    if (found === word) return middle
    if (found < word) low = middle + 1
    else high = middle - 1
  }
  return -1
}

function compare({ text, starts }: WordList, a: number, b: number): number {
  const endA = starts[a + 1]
  const endB = starts[b + 1]
  let i = starts[a]
  let j = starts[b]
  for (; i < endA && j < endB; i++, j++) if (text[i] !== text[j]) return text[i] - text[j]
  return endA - i - (endB - j)
}

/** Makes a list of columns in any order. A repeated word keeps its best score, its first family and any clue. */
export function sortedList(raw: WordList): WordList {
  let ordered = 1
  while (ordered < raw.size && compare(raw, ordered - 1, ordered) < 0) ordered++
  if (ordered >= raw.size) return raw

  const order = Array.from({ length: raw.size }, (_, id) => id).sort((a, b) => compare(raw, a, b))
  const list = allocateList(raw.size, raw.starts[raw.size])
  let last = -1
  order.forEach((id, rank) => {
    if (rank === 0 || compare(raw, order[rank - 1], id) !== 0) {
      let end = list.starts[++last]
      for (let at = raw.starts[id]; at < raw.starts[id + 1]; at++) list.text[end++] = raw.text[at]
      list.starts[last + 1] = end
    }
    list.scores[last] = Math.max(list.scores[last], raw.scores[id])
    list.families[last] ||= raw.families[id]
    list.clued[last] |= raw.clued[id]
  })
  return { ...list, size: last + 1 }
}

export function isGridWord(word: string): boolean {
  return word.length >= MIN_SIZE && word.length <= MAX_SIZE && /^[A-Z]+$/.test(word)
}

export function clampScore(score: number): number {
  return Math.max(1, Math.min(MAX_SCORE, Math.round(score) || 1))
}

/** Leaves out what no grid can hold: anything but 2 to 40 letters from A to Z. */
export function wordListOf(entries: Iterable<WordEntry>): WordList {
  const kept = [...entries].filter(({ word }) => isGridWord(word))
  const letters = kept.reduce((sum, { word }) => sum + word.length, 0)
  const list = allocateList(kept.length, letters)
  kept.forEach(({ word, score, family, hasClue }, id) => {
    const start = list.starts[id]
    for (let i = 0; i < word.length; i++) list.text[start + i] = word.charCodeAt(i)
    list.starts[id + 1] = start + word.length
    list.scores[id] = clampScore(score)
    list.families[id] = (family ?? -1) + 1
    list.clued[id] = hasClue ? 1 : 0
  })
  return sortedList(list)
}

/** Both lists in one. Their families are taken to be numbered alike. */
export function mergeLists(a: WordList, b: WordList): WordList {
  const list = allocateList(a.size + b.size, a.starts[a.size] + b.starts[b.size])
  let first = 0
  for (const part of [a, b]) {
    const offset = list.starts[first]
    list.text.set(part.text.subarray(0, part.starts[part.size]), offset)
    for (let id = 1; id <= part.size; id++) list.starts[first + id] = offset + part.starts[id]
    for (const column of ['scores', 'families', 'clued'] as const) {
      list[column].set(part[column].subarray(0, part.size), first)
    }
    first += part.size
  }
  return sortedList(list)
}
