// Any client with the edit key can write anything, so every stored value is read through these.

export function readText(value: unknown, maxLength: number): string {
  if (typeof value !== 'string') return ''
  // Half an emoji cannot be encoded.
  return value.length > maxLength ? value.slice(0, maxLength).replace(/[\ud800-\udbff]$/, '') : value
}

/** The fields of a stored object, each still to be checked; none for any other value. */
export function fieldsOf(value: unknown): Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null ? (value as Record<string, unknown>) : {}
}
