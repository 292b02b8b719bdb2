import { MAX_SIZE, MIN_SIZE } from './grid.ts'

/** Why a width or a height is refused, in French; null if it is fine. */
export function sizeProblem(dimension: 'largeur' | 'hauteur', value: unknown): string | null {
  if (typeof value === 'number' && Number.isInteger(value) && value >= MIN_SIZE && value <= MAX_SIZE) return null
  const given = typeof value === 'number' && Number.isFinite(value) ? ` (et non ${value.toLocaleString('fr')})` : ''
  return `La ${dimension} doit être un nombre entier de ${MIN_SIZE} à ${MAX_SIZE}${given}.`
}
