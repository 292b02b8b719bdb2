import type { Grid } from '../grid/grid.ts'

/** What a grid's authors let solvers ask of the server. Each allows those before it. */
export const AIDS = ['none', 'check', 'reveal'] as const
export type Aid = (typeof AIDS)[number]

/** `GET /api/grids/KEY/puzzle` */
export interface Puzzle {
  readonly id: string
  /** With no letter, and no spelling in its clues. */
  readonly grid: Grid
  readonly aid: Aid
}

/** Letters by `ROWID:COLID`. */
export type Letters = Readonly<Record<string, string>>

/** `POST /api/grids/KEY/puzzle/check` with `{letters}` */
export interface Verdict {
  readonly solved: boolean
  /** The cells, among those sent, whose letter is wrong. Null when the authors allow no aid. */
  readonly wrong: readonly string[] | null
}
