import { fold } from './fold.ts'

/** Whether a clue has its answer among its words, or across several: `arc-en-ciel`, `pomme de terre`. */
export function containsWord(clue: string, word: string): boolean {
  const parts = clue.split(/[^\p{L}\p{M}]+/u).map(fold)
  return parts.some((first, i) => {
    // Two small words can spell a short answer by chance: « l’a » is not LA.
    if (first === word || word.length < 5) return first === word
    let joined = first
    for (let next = i + 1; next < parts.length && joined.length < word.length; next++) joined += parts[next]
    return joined === word
  })
}
