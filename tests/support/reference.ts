import { existsSync, readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'

/** A path in the reference data beside the checkout. Tests that need it skip when it is absent. */
export const referencePath = (path: string): string =>
  fileURLToPath(new URL(`../../../shared/${path}`, import.meta.url))
export const hasReference = existsSync(referencePath('data'))

export interface RealGrid {
  name: string
  rows: string[]
  arrows: {
    row: number
    col: number
    startRow: number
    startCol: number
    direction: 'h' | 'v'
    bent: boolean
    text: string
  }[]
}

export const realGrids = (): RealGrid[] => JSON.parse(readFileSync(referencePath('data/real-grids/grids.json'), 'utf8'))
