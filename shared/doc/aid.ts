import type * as Y from 'yjs'
import { AIDS, type Aid } from '../api/solve.ts'
import { mapOf } from './roots.ts'
import type { Writer } from './write.ts'

/** Nothing is revealed until an author says so. */
export function readAid(doc: Y.Doc): Aid {
  return AIDS.find((aid) => aid === mapOf(doc, 'meta').get('aid')) ?? 'check'
}

export function writeAid(writer: Writer, aid: Aid): void {
  writer.set('meta', 'aid', aid)
}
