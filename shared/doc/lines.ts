import type * as Y from 'yjs'
import { MAX_SIZE, MIN_SIZE, type Axis } from '../grid/grid.ts'
import { axisOf, mapOf } from './roots.ts'

const MAX_ID_LENGTH = 64

export function isLineId(id: unknown): id is string {
  return typeof id === 'string' && id.length > 0 && id.length <= MAX_ID_LENGTH && !id.includes(':')
}

/** Every line that an axis ever had, in order, once each. */
export function allLines(doc: Y.Doc, axis: Axis): string[] {
  return [...new Set(axisOf(doc, axis).toArray().filter(isLineId))]
}

/** The lines shown. Concurrent edits can leave too many or too few; every replica settles that the same way. */
export function shownLines(doc: Y.Doc, axis: Axis): string[] {
  const removed = mapOf(doc, 'removed')
  const all = allLines(doc, axis)
  for (let spare = 0; all.length < MIN_SIZE; spare++) {
    if (!all.includes(`~${axis}${spare}`)) all.push(`~${axis}${spare}`)
  }
  const shown = new Set(all.filter((id) => removed.get(id) !== true))
  for (let i = all.length - 1; shown.size < MIN_SIZE; i--) shown.add(all[i])
  return all.filter((id) => shown.has(id)).slice(0, MAX_SIZE)
}
