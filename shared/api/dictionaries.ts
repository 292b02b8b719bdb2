/** `GET /api/grids/KEY/dictionaries/ID`, and each item of `GET /api/grids/KEY/dictionaries`. */
export interface DictionaryStatus {
  readonly id: string
  readonly name: string
  readonly state: 'loading' | 'ready' | 'failed'
  /** Read so far. */
  readonly bytes: number
  readonly entries: number
  readonly skipped: number
  readonly error?: string
}

export interface Definition {
  /** Folded: `MIBAS`. */
  readonly word: string
  /** As the dictionary writes it: `mi-bas`. */
  readonly spelling: string
  readonly clue: string
  /** The name of the dictionary that has it. */
  readonly source: string
}

/** `GET /api/grids/KEY/definitions` */
export interface DefinitionPage {
  readonly entries: readonly Definition[]
  readonly next?: string
}

/**
 * `POST /api/grids/KEY/spellings` with `{words}`: for each word whose entries all have the same hyphens,
 * and at least one, its spelling.
 */
export type Spellings = Readonly<Record<string, string>>
