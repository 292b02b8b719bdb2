const UNDECOMPOSED: Readonly<Record<string, string>> = { Œ: 'OE', Æ: 'AE', Ø: 'O', Ł: 'L', Đ: 'D' }

/** Capitals without accents. Signs, digits and spaces stay. */
export function capitals(text: string): string {
  return text
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toUpperCase()
    .replace(/[ŒÆØŁĐ]/g, (letter) => UNDECOMPOSED[letter])
}

/** The letters that a word puts in the grid: `Arc-en-ciel` gives `ARCENCIEL`, `cœur` gives `COEUR`. */
export function fold(text: string): string {
  return capitals(text).replace(/[^A-Z]/g, '')
}

/** The hyphen-minus, and the hyphens and dash that word processors put in its place. */
export const HYPHEN = /[-\u2010\u2011\u2013]/

/** For each hyphen inside a spelling, how many grid letters precede it: `mi-bas` gives `[2]`. */
export function hyphenOffsets(spelling: string): number[] {
  if (!HYPHEN.test(spelling)) return []
  const offsets: number[] = []
  let length = 0
  for (const part of spelling.split(HYPHEN)) {
    const letters = fold(part).length
    if (letters > 0 && length > 0) offsets.push(length)
    length += letters
  }
  return offsets
}
