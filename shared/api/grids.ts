import type { Direction } from '../grid/grid.ts'
import type { Place } from '../grid/layout.ts'

export const ROLES = ['edit', 'view', 'solve'] as const
export type Role = (typeof ROLES)[number]

/** `GET /api/grids/KEY/links`, and `POST /api/grids/KEY/links/ROLE`, which replaces one of them. */
export type Keys = Readonly<Record<Role, string>>

/** What a key opens. The id names the grid in storage and is no credential. */
export interface Access {
  readonly id: string
  readonly role: Role
}

/** `GET /api/site` */
export interface Site {
  /** The address to share, when the host gave one. */
  readonly publicUrl: string | null
  /** Whether the server listens on loopback alone. */
  readonly localOnly: boolean
  /** Origins at which other computers of the local network reach the server. Empty unless asked from loopback. */
  readonly networkUrls: readonly string[]
}

/** Carries the browser's author key: 128 random bits, as 32 hexadecimal digits. */
export const AUTHOR_HEADER = 'x-author-key'

/** A word of a `GridSummary`. Rows and columns count from 1. */
export interface WordSummary {
  readonly row: number
  readonly col: number
  readonly direction: Direction
  /** With `.` for blanks. */
  readonly answer: string
  readonly clue: string | null
  readonly definition: Place | null
}

/** `GET /api/grids/KEY` */
export interface GridSummary {
  readonly title: string
  readonly width: number
  readonly height: number
  readonly rows: readonly string[]
  readonly words: readonly WordSummary[]
}

/** A client that draws the replacement of its edit key itself is not locked out when the reply is lost. */
export const NEW_KEY_HEADER = 'x-new-key'
