import type { Arrow } from '../grid/grid.ts'
import { arrowShapes, CELL, clueLines, letterShapes, RULE_WIDTH, WHITE } from './draw.ts'
import { fitClues } from './fit.ts'
import { layerAt, pathShape, rectangle, type Page, type Shape } from './shapes.ts'
import { textLines, type Inks, type Sheet } from './style.ts'
import { balanceLines, breakLines, widthOf } from './type.ts'

/** MOTS and FLÉCHÉS cross on their S. */
const EMBLEM = ['       #', '       M', '       O', '       T', '#FLÉCHÉS']
const EMBLEM_CLUES: readonly { text: string; arrow: Arrow; row: number; col: number }[] = [
  { text: 'On les cherche', arrow: 'down', row: 0, col: 7 },
  { text: 'Bien indiqués', arrow: 'right', row: 4, col: 0 },
]

function emblem(inks: Inks): Shape[] {
  const cells = EMBLEM.flatMap((line, row) => [...line].map((sign, col) => ({ sign, row, col })))
  const box = ({ row, col }: (typeof cells)[number]): string => rectangle(col * CELL, row * CELL, CELL, CELL)
  return [
    pathShape(cells.map(box).join(''), { stroke: inks.definition ? '#cd6c52' : '#c4c4c4', width: RULE_WIDTH / 2 }),
    ...cells
      .filter(({ sign }) => sign !== ' ')
      .flatMap((cell) => [
        pathShape(box(cell), {
          fill: (cell.sign === '#' && inks.mystery) || WHITE,
          stroke: inks.text,
          width: RULE_WIDTH,
        }),
        ...letterShapes(cell.sign.replace('#', ''), cell, inks.text),
      ]),
    ...EMBLEM_CLUES.flatMap(({ text, arrow, row, col }) => [
      ...arrowShapes(arrow, col * CELL, row * CELL),
      ...clueLines(fitClues([text])[0], col * CELL, row * CELL),
    ]),
  ]
}

/** Both texts are printable. The tint stays inside the margins, where every printer reaches. */
export function coverPage(title: string, subtitle: string, sheet: Sheet, inks: Inks): Page {
  const { width, height, margin } = sheet
  const left = margin + width * 0.07
  const inner = width - 2 * left
  const emblemTop = height - left - (inner / EMBLEM[0].length) * EMBLEM.length
  const top = left + height * 0.04
  const room = emblemTop - top - height * 0.12

  const longestWord = Math.max(...title.split(' ').map((word) => widthOf(word, 'title', 1)))
  let size = Math.max(Math.min(width * 0.115, inner / longestWord), width * 0.05)
  while (breakLines(title, 'title', size, inner).length * size * 1.1 > room) size *= 0.94
  const lines = balanceLines(title, 'title', size, inner)
  const tinted = inks.definition !== undefined
  const style = { fill: tinted ? WHITE : inks.text, anchor: 'start' } as const
  const under = top + size * (0.75 + 1.1 * (lines.length - 1)) + width * 0.075
  const frame = rectangle(margin, margin, width - 2 * margin, height - 2 * margin)
  return {
    width,
    height,
    layers: [
      layerAt(0, 0, [
        pathShape(frame, tinted ? { fill: inks.accent } : { stroke: inks.text, width: 0.8 }),
        ...textLines(lines, left, top + 0.75 * size, { ...style, font: 'title', size }, 1.1),
        ...textLines([subtitle], left, under, { ...style, font: 'letter', size: width * 0.028 }),
      ]),
      layerAt(left, emblemTop, emblem(inks), inner / (EMBLEM[0].length * CELL)),
    ],
  }
}
