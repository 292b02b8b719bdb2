export interface Ordered {
  readonly id: string
  /** A fraction between those of its neighbours, so that a move writes one key. */
  readonly order: number
}

/** Far enough from the end of precision that adding 1 always gives another number. */
const MAX_ORDER = 1e12

export function readOrder(value: unknown): number | null {
  return typeof value === 'number' && Math.abs(value) <= MAX_ORDER ? value : null
}

/** Two authors can pick the same order. Ids settle it alike on every replica. */
export function byOrder(a: Ordered, b: Ordered): number {
  return a.order - b.order || (a.id < b.id ? -1 : 1)
}

/**
 * The orders to write to put `id` before `beforeId` among sorted items, or last. It is one order, unless the
 * neighbours are tied or too close: the next few items then make room.
 */
export function placed(items: readonly Ordered[], id: string, beforeId: string | null): Ordered[] {
  if (id === beforeId) return []
  const others = items.filter((item) => item.id !== id)
  const found = others.findIndex((item) => item.id === beforeId)
  if (found < 0) return [{ id, order: Math.floor(others.at(-1)?.order ?? 0) + 1 }]
  if (found === 0) return [{ id, order: Math.ceil(others[0].order) - 1 }]

  const low = others[found - 1].order
  const ids = [id]
  for (let next = found; ; next++) {
    const gap = next < others.length ? (others[next].order - low) / (ids.length + 1) : 1
    if (gap > Math.max(1, Math.abs(low)) * 1e-13)
      return ids.map((each, rank) => ({ id: each, order: low + gap * (rank + 1) }))
    ids.push(others[next].id)
  }
}

/** The `beforeId` that moves an item one place up (-1) or down (1); undefined at the end of the list. */
export function stepTarget(items: readonly { id: string }[], id: string, step: number): string | null | undefined {
  const to = items.findIndex((item) => item.id === id) + step
  if (to < 0 || to >= items.length) return undefined
  return items[step < 0 ? to : to + 1]?.id ?? null
}
