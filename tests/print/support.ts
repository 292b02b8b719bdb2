import { gridFromRows } from '../../shared/formats/grid-text.ts'
import { buildGrid, EMPTY_CELL, isFramePosition, type Arrow, type Cell, type Grid } from '../../shared/grid/grid.ts'
import { layoutOf } from '../../shared/grid/layout.ts'
import type { RealGrid } from '../support/reference.ts'

const CLUES = [
  'Haut perché',
  'Cœur de l’été',
  'Note',
  'Il monte la garde',
  'Incontestablement',
  'À la mode',
  'Métal jaune',
]

/** Gives every word a clue. */
export function clued(grid: Grid, textOf = (rank: number): string => CLUES[rank % CLUES.length]): Grid {
  const cells = grid.cells.map((line) => [...line])
  layoutOf(grid).slots.forEach(({ start: { row, col }, direction, pattern }, rank) => {
    const clues = { ...cells[row][col].clues, [direction]: { text: textOf(rank), spelling: pattern } }
    cells[row][col] = { ...cells[row][col], clues }
  })
  return { ...grid, cells }
}

/** A full grid of any size, as dense in clues as those of the press. Its letters spell nothing. */
export function sampleGrid(width: number, height: number, title = 'Au fil de l’eau'): Grid {
  const cell = ({ row, col }: { row: number; col: number }): Cell =>
    isFramePosition({ row, col }) || (row > 1 && col > 1 && (row * 3 + col) % 7 === 0)
      ? { ...EMPTY_CELL, kind: 'definition' }
      : { ...EMPTY_CELL, letter: 'ESARTINULOMDPCFW'[(row * 5 + col * 3) % 16] }
  return clued(buildGrid(width, height, cell, title))
}

/** A real grid, with each clue where its author put it. */
export function gridOfReal({ name, rows, arrows }: RealGrid): Grid {
  const grid = gridFromRows(rows, name)
  const cells = grid.cells.map((line) => [...line])
  for (const { row, col, startRow, startCol, direction, text } of arrows) {
    const cell = cells[startRow]?.[startCol]
    if (!cell) continue
    const way = direction === 'h' ? 'horizontal' : 'vertical'
    const across: Arrow = row === startRow ? 'right' : row < startRow ? 'down-right' : 'up-right'
    const down: Arrow = col === startCol ? 'down' : col < startCol ? 'right-down' : 'left-down'
    cells[startRow][startCol] = {
      ...cell,
      clues: { ...cell.clues, [way]: { text, spelling: '', lone: true } },
      arrows: { ...cell.arrows, [way]: direction === 'h' ? across : down },
    }
  }
  return { ...grid, cells }
}
