import type { Position } from '../../grid/grid.ts'

/** A rectangle of cells. Its bounds are included, and count from 0. */
export interface Area {
  readonly top: number
  readonly left: number
  readonly bottom: number
  readonly right: number
}

export function areaBetween(a: Position, b: Position): Area {
  return {
    top: Math.min(a.row, b.row),
    left: Math.min(a.col, b.col),
    bottom: Math.max(a.row, b.row),
    right: Math.max(a.col, b.col),
  }
}

export function isIn({ top, left, bottom, right }: Area, { row, col }: Position): boolean {
  return row >= top && row <= bottom && col >= left && col <= right
}

export function mapArea<Result>({ top, left, bottom, right }: Area, read: (at: Position) => Result): Result[][] {
  return Array.from({ length: bottom - top + 1 }, (_, row) =>
    Array.from({ length: right - left + 1 }, (_, col) => read({ row: top + row, col: left + col })),
  )
}

export function columnName(col: number): string {
  return (col < 26 ? '' : columnName(Math.floor(col / 26) - 1)) + String.fromCharCode(65 + (col % 26))
}

export function columnIndex(name: string): number {
  return [...name.toUpperCase()].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1
}

export const cellName = ({ row, col }: Position): string => `${columnName(col)}${row + 1}`

export function areaName({ top, left, bottom, right }: Area): string {
  const first = cellName({ row: top, col: left })
  return top === bottom && left === right ? first : `${first}:${cellName({ row: bottom, col: right })}`
}
