/** A 32-bit hash, each bit of which depends on the whole text. */
function hash(text: string): number {
  let state = 0x9e3779b9
  for (let i = 0; i < text.length; i++) {
    state = Math.imul(state ^ text.charCodeAt(i), 0x85ebca6b)
    state = Math.imul(state ^ (state >>> 15), 0xc2b2ae35)
    state ^= state >>> 13
  }
  return state >>> 0
}

/** The same items, in an order that the seed fixes. */
export function shuffled<Item>(items: readonly Item[], seed: string): Item[] {
  const result = [...items]
  for (let last = result.length - 1; last > 0; last--) {
    const pick = hash(`${last} ${seed}`) % (last + 1)
    ;[result[last], result[pick]] = [result[pick], result[last]]
  }
  return result
}
