import type { Arrow } from '../grid/layout.ts'

/** SVG path data, in hundredths of a cell, from the definition cell's top left corner. */
export interface ArrowShape {
  /** To stroke, `ARROW_STROKE` wide. */
  readonly stem: string
  /** To fill. */
  readonly head: string
}

export const ARROW_STROKE = 2.6

const HEADS = {
  right: (x: number, y: number): string => `M${x} ${y - 6.5}l11 6.5l-11 6.5z`,
  down: (x: number, y: number): string => `M${x - 6.5} ${y}l6.5 11l6.5-11z`,
}

/** An arrow into the first cell of a word, clear of its letter. `top` and `height` are its clue's band, from 0 to 1. */
export function arrowShape(arrow: Arrow, top: number, height: number): ArrowShape {
  const middle = Math.round((top + height / 2) * 100)
  const high = Math.round(top * 100) + 14
  switch (arrow) {
    case 'right':
      return { stem: `M100 ${middle}h3`, head: HEADS.right(102, middle) }
    case 'down':
      return { stem: 'M50 100v3', head: HEADS.down(50, 102) }
    case 'right-down':
      return { stem: `M100 ${high}h8q6 0 6 6v6`, head: HEADS.down(114, high + 11) }
    case 'down-right':
      return { stem: 'M12 100v7q0 6 6 6h4', head: HEADS.right(21, 113) }
  }
}
