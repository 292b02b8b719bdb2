import type { StyleValue } from 'vue'
import { ARROW_BOX, ARROW_SHAPES, ARROW_STROKE, arrowCorner } from '../../shared/print/arrows.ts'
import type { HalfView } from './cell-views.ts'

const ofCell = (hundredths: number): string => `calc(var(--cell) * ${hundredths / 100})`

/**
 * An arrow as a background, placed by margins that take no room. Hundreds of inline SVG or positioned elements
 * would each be a layer for the browser to sort at every key.
 */
export function arrowStyle({ arrow, fitted, text }: HalfView): StyleValue {
  const { stem, head } = ARROW_SHAPES[arrow]
  const { x, y } = arrowCorner(arrow, fitted.top, fitted.height)
  const color = text ? 'black' : 'darkgray'
  const svg =
    `<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 ${ARROW_BOX} ${ARROW_BOX}'>` +
    `<path d='${stem}' fill='none' stroke='${color}' stroke-width='${ARROW_STROKE}'/><path d='${head}' fill='${color}'/></svg>`
  return {
    width: ofCell(ARROW_BOX),
    height: ofCell(ARROW_BOX),
    margin: `${ofCell(y)} 0 ${ofCell(-y - ARROW_BOX)} ${ofCell(x)}`,
    color,
    backgroundImage: `url("data:image/svg+xml,${svg}")`,
  }
}
