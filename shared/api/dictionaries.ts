/** `GET /api/grids/KEY/dictionaries/ID`, and each item of `GET /api/grids/KEY/dictionaries`. */
export interface DictionaryStatus {
  readonly id: string
  readonly name: string
  readonly state: 'loading' | 'ready' | 'failed'
  /** Read so far. */
  readonly bytes: number
  readonly entries: number
  readonly skipped: number
  /** Why the import failed. On a `ready` dictionary: why its last refresh failed. */
  readonly error?: string
  /** The stable code of `error`. */
  readonly code?: string
  /** Absent for an uploaded file, which cannot be refreshed. */
  readonly url?: string
  /** The size of the file, when known. */
  readonly total?: number
  /** While loading. `indexing` comes after the last byte. */
  readonly phase?: 'queued' | 'uploading' | 'reading' | 'indexing'
  /** Waiting for another import to end. */
  readonly queued?: boolean
  /** Loading a new version, while the previous one still answers. */
  readonly refreshing?: boolean
  /** In bytes a second. */
  readonly speed?: number
  /** For the current phase. */
  readonly secondsLeft?: number
  readonly detected?: Detected
  /** The first twenty. */
  readonly skippedLines?: readonly SkippedLine[]
  /** Once ready: distinct words, clues (none in a word list), and repeated entries that were dropped. */
  readonly words?: number
  readonly clues?: number
  readonly duplicates?: number
}

/** French labels, ready to show. */
export interface Detected {
  readonly format: string
  readonly encoding: string
  readonly separator?: string
  readonly compression?: string
}

export interface SkippedLine {
  /** From 1. */
  readonly line: number
  /** Its start. */
  readonly text: string
  readonly reason: string
}

/** Each item of `GET /api/author/dictionaries`, latest first. `POST …/dictionaries` with `{known: id}` attaches it. */
export interface KnownDictionary {
  readonly id: string
  readonly name: string
  readonly url?: string
  readonly entries: number
}

export interface Definition {
  /** Folded: `MIBAS`. */
  readonly word: string
  /** As the dictionary writes it: `mi-bas`. */
  readonly spelling: string
  readonly clue: string
  /** The name of the dictionary that has it. */
  readonly source: string
  /** That dictionary's id. */
  readonly dictionary?: string
  /** Set when the clue is that of the word's lemma, named here, and may not agree with the word. */
  readonly lemma?: string
  /** The clue is a synonym of the lemma, inflected by the server to agree. */
  readonly inflected?: true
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
