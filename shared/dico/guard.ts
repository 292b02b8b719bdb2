import { editDistance, textKey } from './text.ts'

const SOUNDS: readonly (readonly [RegExp, string])[] = [
  [/PH/g, 'F'],
  [/E?AU/g, 'O'],
  [/Y/g, 'I'],
  [/C(?=[EI])|Z/g, 'S'],
  [/QU?|C(?!H)/g, 'K'],
  [/(?<!C)H/g, ''],
  [/[AE][NM](?=[^AEIOUNM]|$)/g, 'AN'],
  [/[AE]I/g, 'E'],
  [/(.)\1/g, '$1'],
  [/(?<=.)(ER|E?[TD]?[SX]?)$/, ''],
]

/** Roughly how a folded French word sounds, without its silent ending. */
const soundOf = (word: string): string => SOUNDS.reduce((text, [from, to]) => text.replace(from, to), word)

const wordsOf = (text: string): string[] => text.split(/\s+/).map(textKey).filter(Boolean)

/**
 * Whether `after` is `before` with its spelling and punctuation mended, and nothing else. Word for word, it must
 * sound the same, or be a slip away from something that `isWord` does not know.
 */
export function isCorrection(before: string, after: string, isWord: (folded: string) => boolean): boolean {
  if (textKey(before) === textKey(after)) return true
  const [written, mended] = [wordsOf(before), wordsOf(after)]
  if (written.length !== mended.length) return false
  return written.every((word, i) => {
    const other = mended[i]
    if (word === other) return true
    if (/\d/.test(word + other)) return false
    if (soundOf(word) === soundOf(other) || [`${word}NT`, word.replace(/NT$/, '')].includes(other)) return true
    return !isWord(word) && editDistance(word, other) <= (word.length < 7 ? 1 : 2)
  })
}
