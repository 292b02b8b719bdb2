import type { Grid } from '../grid/grid.ts'
import { layoutOf, type Slot } from '../grid/layout.ts'
import { fitClues } from './fit.ts'

/** Whether a text would be cut short as this slot's clue, beside the other clue of its cell. */
export function wouldOverflow(grid: Grid, slot: Slot, text: string): boolean {
  const neighbours: readonly Slot[] = slot.place ? layoutOf(grid).slotsCluedIn(slot.place) : [slot]
  const texts = neighbours.map((each) => (each === slot ? text : (each.clue?.text ?? '')))
  return Boolean(fitClues(texts)[neighbours.indexOf(slot)]?.overflow)
}
