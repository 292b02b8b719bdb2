export interface PersonalClue {
  readonly spelling: string
  readonly clue: string
}

/** `POST /api/author/clues`. Removals come first, so that an entry can be replaced. */
export interface PersonalChange {
  readonly remove?: readonly PersonalClue[]
  /** With `unfinished`, the word may still grow: it is kept only if it is in the lexicon as it stands. */
  readonly add?: readonly (PersonalClue & { readonly unfinished?: boolean })[]
}

/** Each item of `GET /api/built-in-dictionaries`. */
export interface BuiltInDictionary {
  readonly id: string
  readonly name: string
  readonly description: string
  readonly words: number
}
