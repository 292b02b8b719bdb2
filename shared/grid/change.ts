import type { Axis, CellKind, Clue, Direction, Position, Side } from './grid.ts'

/** One step of an edit. Positions are those of the grid before the edit. */
export type Change =
  | { readonly kind: 'write'; readonly at: Position; readonly letter: string }
  | { readonly kind: 'erase'; readonly at: Position }
  | { readonly kind: 'set-kind'; readonly at: Position; readonly to: CellKind }
  /** Makes an empty cell a definition cell, unless someone types in it meanwhile. */
  | { readonly kind: 'auto-definition'; readonly at: Position }
  | { readonly kind: 'set-break'; readonly at: Position; readonly side: Side; readonly dotted: boolean }
  | { readonly kind: 'set-clue'; readonly at: Position; readonly direction: Direction; readonly clue: Clue | null }
  | { readonly kind: 'insert-line'; readonly axis: Axis; readonly index: number }
  | { readonly kind: 'remove-line'; readonly axis: Axis; readonly index: number }
  | { readonly kind: 'set-title'; readonly title: string }
