import { randomUUID } from 'node:crypto'
import { closeSync, openSync, readSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import type { WorkingFolder } from '../working-folder.ts'
import { viewOf } from './format.ts'
import { SLACK } from './record.ts'

interface Overflow {
  readonly path: string
  readonly fd: number
  /** The size of each write, so that reads can end between two records. */
  readonly frames: number[]
  /** Of the last write. */
  ticket: number
}

/** Sorts records into buckets. Each has a small buffer, and a file once that overflows. */
export class Spill {
  readonly bytes: Buffer
  readonly view: DataView
  readonly counts: Float64Array
  private readonly ends: Int32Array
  private readonly files = new Map<number, Overflow>()

  constructor(
    private readonly folder: WorkingFolder,
    buckets: number,
    private readonly bufferBytes: number,
  ) {
    this.bytes = Buffer.allocUnsafeSlow(buckets * bufferBytes)
    this.view = viewOf(this.bytes)
    this.counts = new Float64Array(buckets)
    this.ends = Int32Array.from({ length: buckets }, (_, bucket) => bucket * bufferBytes)
  }

  /** Where to write, in `bytes`, a record of at most `size` bytes. It is kept only if `commit` follows. */
  reserve(bucket: number, size: number): number {
    if (this.ends[bucket] + size + SLACK > (bucket + 1) * this.bufferBytes) this.flush(bucket)
    return this.ends[bucket]
  }

  commit(bucket: number, end: number): void {
    this.ends[bucket] = end
    this.counts[bucket]++
  }

  size(bucket: number): number {
    const frames = this.files.get(bucket)?.frames ?? []
    return frames.reduce((sum, frame) => sum + frame, this.ends[bucket] - bucket * this.bufferBytes)
  }

  /** Empties a bucket, oldest record first: fills `into` with whole records, and yields how many bytes they take. */
  *drain(bucket: number, into: Buffer): Generator<number> {
    const room = into.length - SLACK
    const file = this.files.get(bucket)
    let filled = 0
    if (file) {
      this.folder.ring.wait(file.ticket)
      let position = 0
      const read = (): void => {
        if (readSync(file.fd, into, 0, filled, position) < filled) throw new Error(`${file.path} is cut short`)
        position += filled
      }
      for (const frame of file.frames) {
        if (filled + frame > room) {
          read()
          yield filled
          filled = 0
        }
        filled += frame
      }
      read()
      this.remove(bucket, file)
    }
    const start = bucket * this.bufferBytes
    if (filled + this.ends[bucket] - start > room) {
      yield filled
      filled = 0
    }
    filled += this.bytes.copy(into, filled, start, this.ends[bucket])
    this.ends[bucket] = start
    this.counts[bucket] = 0
    if (filled > 0) yield filled
  }

  clear(): void {
    for (const [bucket, file] of this.files) this.remove(bucket, file)
    this.counts.fill(0)
    this.ends.forEach((_, bucket) => (this.ends[bucket] = bucket * this.bufferBytes))
  }

  private flush(bucket: number): void {
    let file = this.files.get(bucket)
    if (!file) {
      const path = join(this.folder.path, `${randomUUID()}.tmp`)
      file = { path, fd: openSync(path, 'wx+'), frames: [], ticket: 0 }
      this.files.set(bucket, file)
    }
    const start = bucket * this.bufferBytes
    file.ticket = this.folder.append(file.fd, this.bytes.subarray(start, this.ends[bucket]))
    file.frames.push(this.ends[bucket] - start)
    this.ends[bucket] = start
  }

  private remove(bucket: number, file: Overflow): void {
    this.folder.ring.wait(file.ticket)
    closeSync(file.fd)
    rmSync(file.path)
    for (const frame of file.frames) this.folder.budget.refund(frame)
    this.files.delete(bucket)
  }
}
