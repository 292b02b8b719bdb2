import type * as Y from 'yjs'
import { AIDS, type Aid } from '../api/solve.ts'
import { mapOf } from './roots.ts'

/** Nothing is revealed until an author says so. */
export function readAid(doc: Y.Doc): Aid {
  return AIDS.find((aid) => aid === mapOf(doc, 'meta').get('aid')) ?? 'check'
}

/** A permission, not an edit: neither undo nor an older version may give the solution away again. */
export function writeAid(doc: Y.Doc, aid: Aid): void {
  mapOf(doc, 'meta').set('aid', aid)
}
