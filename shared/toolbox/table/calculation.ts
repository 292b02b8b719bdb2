import type { Area } from './area.ts'
import type { Formula } from './formula.ts'
import { CYCLE, LOST, type Value } from './values.ts'

/** A formula, and where each of its links now leads; null for one that is lost. */
interface Placed {
  readonly formula: Formula
  readonly areas: readonly (Area | null)[]
}

export type Content = Placed | { readonly formula: null; readonly value: Value }

/** A formula that waits for what it reads, and how far it got. */
interface Waiting extends Placed {
  readonly index: number
  area: number
  offset: number
}

/**
 * Gives the value of a cell, by `row * width + col`, working out only what it needs, once. It keeps its own stack, as a
 * chain of formulas can be as long as the table. Whatever leads to a cycle is a cycle, in any order of asking.
 */
export function calculation(
  width: number,
  height: number,
  contentAt: (index: number) => Content,
): (index: number) => Value {
  const values = new Array<Value | undefined>(width * height).fill(undefined)
  const stack: Waiting[] = []

  function read(area: Area | null): Value | Value[] {
    if (!area) return LOST
    const { top, left, bottom, right } = area
    const found: Value[] = []
    for (let row = top; row <= bottom; row++)
      for (let col = left; col <= right; col++) found.push(values[row * width + col] ?? null)
    return found
  }

  function open(index: number): void {
    const content = contentAt(index)
    // To meet a formula again before it has its value is to have gone round.
    values[index] = content.formula ? CYCLE : content.value
    if (content.formula) stack.push({ index, formula: content.formula, areas: content.areas, area: 0, offset: 0 })
  }

  /** The next cell that it reads and that is not known to be sound; -1 when there is none. */
  function obstacle(waiting: Waiting): number {
    for (const { areas } = waiting; waiting.area < areas.length; waiting.area++, waiting.offset = 0) {
      const area = areas[waiting.area]
      if (!area) continue
      const { top, left, bottom, right } = area
      const across = right - left + 1
      for (const count = across > 0 ? across * (bottom - top + 1) : 0; waiting.offset < count; waiting.offset++) {
        const index = (top + Math.floor(waiting.offset / across)) * width + left + (waiting.offset % across)
        if (values[index] === undefined || values[index] === CYCLE) return index
      }
    }
    return -1
  }

  return (index) => {
    if (values[index] === undefined) open(index)
    for (let waiting = stack.at(-1); waiting; waiting = stack.at(-1)) {
      const next = obstacle(waiting)
      if (next >= 0 && values[next] === undefined) open(next)
      else {
        const { formula, areas } = waiting
        if (next < 0) values[waiting.index] = formula.run((link) => read(areas[link]))
        stack.pop()
      }
    }
    return values[index] ?? null
  }
}
