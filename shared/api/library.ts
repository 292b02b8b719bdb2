import type * as Y from 'yjs'
import { readGrid } from '../doc/read.ts'
import { mapOf } from '../doc/roots.ts'
import { rowsOf } from '../formats/grid-text.ts'
import { layoutOf } from '../grid/layout.ts'

export const MAX_LIBRARY_GRIDS = 5000
/** The most keys or ids in one request. */
export const MAX_BATCH = 500

/** What a list shows of a grid. */
export interface Card {
  readonly title: string
  /** As grid text. */
  readonly rows: readonly string[]
  readonly words: number
  /** The words that have a clue. */
  readonly clued: number
  /** The id of an image to show in place of the thumbnail. */
  readonly cover: string | null
}

/** Each item of `GET /api/author/grids`. Dates are milliseconds since 1970. */
export interface LibraryGrid {
  readonly id: string
  /** The best key that this author has opened. Never one that replaced it. */
  readonly key: string
  readonly role: 'edit' | 'view'
  readonly state: 'ready' | 'replaced' | 'deleted' | 'unreadable'
  /** Unless the grid is `ready`, the last one that this author saw. */
  readonly title: string
  /** Null unless the grid is `ready`. */
  readonly card: Card | null
  /** The last edit by anyone, or the day when it joined the list if that is later. */
  readonly date: number
  readonly binned: boolean
}

export function cardOf(doc: Y.Doc): Card {
  const grid = readGrid(doc)
  const { slots } = layoutOf(grid)
  const cover = mapOf(doc, 'meta').get('cover')
  return {
    title: grid.title,
    rows: rowsOf(grid),
    words: slots.length,
    clued: slots.filter(({ clue }) => clue).length,
    cover: typeof cover === 'string' && /^[\w-][\w.-]{0,127}$/.test(cover) ? cover : null,
  }
}
