export const MAX_VERSION_NAME_LENGTH = 80
export const MAX_NAMED_VERSIONS = 100

/** Announced to a grid's pages when its list of versions changes. */
export const VERSIONS_TOPIC = 'versions'

/** Each item of `GET /api/grids/KEY/versions`, latest first. */
export interface Version {
  readonly id: string
  /** Milliseconds since 1970. */
  readonly at: number
  /** Why it was taken: the grid as it was made, a pause in the edits, a restore about to happen, or a request. */
  readonly cause: 'created' | 'edited' | 'restore' | 'asked'
  /** A version with a name stays until an author deletes it. */
  readonly name: string | null
  /** Who edited since the version before, by the names that they gave themselves. */
  readonly authors: readonly string[]
}
