import type { Position } from './grid.ts'

/** In French, counting from 1. */
export function describeCell({ row, col }: Position): string {
  return `ligne ${row + 1}, colonne ${col + 1}`
}
