/** In a pattern such as `CH.T`, the place of a letter not yet known. */
export const BLANK = '.'

export function isComplete(pattern: string): boolean {
  return !pattern.includes(BLANK)
}

/** Same length, and the same letters wherever the pattern has one. */
export function matches(pattern: string, word: string): boolean {
  if (pattern.length !== word.length) return false
  for (let i = 0; i < pattern.length; i++) if (pattern[i] !== BLANK && pattern[i] !== word[i]) return false
  return true
}

/** `CHAT` for `CHAT....`: two letters or more, followed by blanks alone. Null for any other pattern. */
export function typedPrefix(pattern: string): string | null {
  return /^([A-Z]{2,})\.+$/.exec(pattern)?.[1] ?? null
}
