import * as decoding from 'lib0/decoding'
import * as encoding from 'lib0/encoding'

const SMALL_BYTES = 1024

/** A list of updates. An array of its own would cost twenty times the size of a typed letter, so small ones share. */
export class PackedUpdates {
  private readonly blocks: { readonly bytes: Uint8Array; readonly isPacked: boolean }[] = []
  private tail: encoding.Encoder | null = null

  constructor(updates: Iterable<Uint8Array>) {
    for (const update of updates) this.push(update)
  }

  push(update: Uint8Array): void {
    if (update.length <= SMALL_BYTES)
      return encoding.writeVarUint8Array((this.tail ??= encoding.createEncoder()), update)
    this.seal()
    this.blocks.push({ bytes: update, isPacked: false })
  }

  *[Symbol.iterator](): Iterator<Uint8Array> {
    this.seal()
    for (const { bytes, isPacked } of this.blocks) {
      if (!isPacked) yield bytes
      const decoder = decoding.createDecoder(bytes)
      while (isPacked && decoding.hasContent(decoder)) yield decoding.readVarUint8Array(decoder)
    }
  }

  private seal(): void {
    if (this.tail) this.blocks.push({ bytes: encoding.toUint8Array(this.tail), isPacked: true })
    this.tail = null
  }
}
