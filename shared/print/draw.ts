import { dottedBorders } from '../grid/borders.ts'
import { indexOf, positions, type Grid, type Position } from '../grid/grid.ts'
import { layoutOf } from '../grid/layout.ts'
import { ARROW_SHAPES, ARROW_STROKE, arrowCorner } from './arrows.ts'
import { fitClues, LINE_HEIGHT } from './fit.ts'

/** A drawing's lengths are in hundredths of a cell. */
export const CELL = 100

export interface PathShape {
  readonly kind: 'path'
  /** SVG path data, drawn from `x`, `y`. */
  readonly path: string
  readonly x: number
  readonly y: number
  readonly fill?: string
  readonly stroke?: string
  readonly width?: number
  readonly dash?: number
}

/** One line, centred on `x`, with its baseline at `y`. */
export interface TextShape {
  readonly kind: 'text'
  readonly text: string
  readonly x: number
  readonly y: number
  readonly size: number
  readonly font: 'clue' | 'letter'
  readonly fill: string
}

export type Shape = PathShape | TextShape

export interface Drawing {
  readonly width: number
  readonly height: number
  readonly shapes: readonly Shape[]
}

export interface DrawOptions {
  readonly letters: boolean
  readonly clues: boolean
  /** A colour for a cell, in place of its own. */
  readonly tint?: (at: Position) => string | undefined
}

const INK = '#000000'
const RULE = '#3c382f'
const RULE_WIDTH = 1.6
const BORDER_WIDTH = 3.6
const DEFINITION_FILL = '#ebe5d6'
const LETTER_SIZE = 52
/** From the middle of a line of the clue font down to its baseline, in font sizes. */
const BASELINE = 0.342

function backgrounds(grid: Grid, { tint }: DrawOptions): Shape[] {
  const paths = new Map([['#ffffff', `M0 0h${grid.width * CELL}v${grid.height * CELL}H0z`]])
  for (const at of positions(grid)) {
    const fill = tint?.(at) ?? (grid.cells[at.row][at.col].kind === 'definition' ? DEFINITION_FILL : undefined)
    if (fill) paths.set(fill, `${paths.get(fill) ?? ''}M${at.col * CELL} ${at.row * CELL}h${CELL}v${CELL}h-${CELL}z`)
  }
  return [...paths].map(([fill, path]) => ({ kind: 'path', path, x: 0, y: 0, fill }))
}

function rules(grid: Grid): Shape[] {
  const dotted = dottedBorders(grid)
  const paths = { solid: '', dotted: '' }
  for (const at of positions(grid)) {
    const sides = dotted.get(indexOf(grid, at)) ?? []
    const corner = `M${(at.col + 1) * CELL} ${(at.row + 1) * CELL}`
    if (at.col < grid.width - 1) paths[sides.includes('right') ? 'dotted' : 'solid'] += `${corner}v-${CELL}`
    if (at.row < grid.height - 1) paths[sides.includes('bottom') ? 'dotted' : 'solid'] += `${corner}h-${CELL}`
  }
  const line = { kind: 'path', x: 0, y: 0, stroke: RULE } as const
  return [
    { ...line, path: paths.solid, width: RULE_WIDTH },
    { ...line, path: paths.dotted, width: 2 * RULE_WIDTH, dash: CELL / 15 },
    { ...line, path: `M0 0h${grid.width * CELL}v${grid.height * CELL}H0z`, width: BORDER_WIDTH },
  ].filter(({ path }) => path !== '')
}

function clueShapes(grid: Grid, at: Position): Shape[] {
  const slots = layoutOf(grid).slotsCluedIn(at)
  if (slots.length === 0) return []
  const [x, y] = [at.col * CELL, at.row * CELL]
  return fitClues(slots.map(({ clue }) => clue?.text ?? '')).flatMap(({ top, height, size, lines, overflow }, i) => {
    const { arrow } = slots[i].place
    const { stem, head } = ARROW_SHAPES[arrow]
    const corner = arrowCorner(arrow, top, height)
    const from = { x: x + corner.x, y: y + corner.y }
    const shapes: Shape[] = [
      { kind: 'path', path: stem, ...from, stroke: INK, width: ARROW_STROKE },
      { kind: 'path', path: head, ...from, fill: INK },
    ]
    if (i > 0) shapes.push({ kind: 'path', path: `M0 ${top * CELL}h${CELL}`, x, y, stroke: RULE, width: RULE_WIDTH })
    for (const [rank, line] of lines.entries()) {
      const baseline = top + height / 2 + size * ((rank - (lines.length - 1) / 2) * LINE_HEIGHT + BASELINE)
      const text = line.text + (line.end === '-' ? '-' : overflow && rank === lines.length - 1 ? '…' : '')
      shapes.push({
        kind: 'text',
        text,
        x: x + CELL / 2,
        y: y + baseline * CELL,
        size: size * CELL,
        font: 'clue',
        fill: INK,
      })
    }
    return shapes
  })
}

function letterShapes(grid: Grid, { row, col }: Position): Shape[] {
  const text = grid.cells[row][col].letter
  const [x, y] = [(col + 0.5) * CELL, (row + 0.69) * CELL]
  return text ? [{ kind: 'text', text, x, y, size: LETTER_SIZE, font: 'letter', fill: INK }] : []
}

/** A grid as shapes, back to front, for any surface to draw. Its outer rule overhangs the size by two units. */
export function drawGrid(grid: Grid, options: DrawOptions): Drawing {
  return {
    width: grid.width * CELL,
    height: grid.height * CELL,
    shapes: [
      ...backgrounds(grid, options),
      ...rules(grid),
      ...(options.clues ? positions(grid).flatMap((at) => clueShapes(grid, at)) : []),
      ...(options.letters ? positions(grid).flatMap((at) => letterShapes(grid, at)) : []),
    ],
  }
}
