import type { Arrow } from '../../grid/grid.ts'

/** The codes of a definition cell, and its arrows, top first. Five codes that share arrows differ by line counts. */
export const CODES: readonly (readonly [codes: string, arrows: readonly Arrow[]])[] = [
  ['a', ['right']],
  ['b', ['down']],
  ['c', ['right-down']],
  ['d', ['down-right']],
  ['efghi', ['right', 'down']],
  ['jklmn', ['right-down', 'down']],
  ['opqrs', ['right', 'down-right']],
  ['tuvwx', ['right-down', 'down-right']],
]

/** Read, but never written: programs disagree on them. */
export const RARE_CODES: typeof CODES = [
  ['y', ['up-right']],
  ['é', ['left-down']],
]

/** A picture's cell, a blank one, or one whose two clues no code describes. */
export const OTHER_CODE = 'z'
