import { closeSync, openSync } from 'node:fs'
import { join } from 'node:path'
import type { WorkingFolder } from '../working-folder.ts'
import { WRITE_BYTES } from '../write-ring.ts'
import { viewOf } from './format.ts'

/** The most that can be reserved at once. */
const MARGIN = 16 << 10
const SYNC_EVERY = 16 << 20

/** A file written from start to end through one buffer. */
export class Output {
  readonly bytes = Buffer.allocUnsafeSlow(WRITE_BYTES + MARGIN)
  readonly view = viewOf(this.bytes)
  /** The end of what `bytes` holds. Callers write there after `reserve`, and move it. */
  end = 0
  private flushed = 0
  private synced = 0
  private readonly fd: number

  constructor(
    private readonly folder: WorkingFolder,
    name: string,
  ) {
    this.fd = openSync(join(folder.path, name), 'wx')
  }

  get position(): number {
    return this.flushed + this.end
  }

  /** Makes room for any one record, and returns `end`. */
  reserve(): number {
    if (this.end >= WRITE_BYTES) this.flush(WRITE_BYTES)
    return this.end
  }

  append(bytes: Uint8Array): void {
    for (let at = 0; at < bytes.length; at += MARGIN) {
      const part = bytes.subarray(at, at + MARGIN)
      this.bytes.set(part, this.reserve())
      this.end += part.length
    }
  }

  /** Returns once the file is on disk. */
  close(): void {
    this.flush(this.end)
    this.folder.ring.wait(this.folder.ring.sync(this.fd))
    closeSync(this.fd)
  }

  private flush(size: number): void {
    this.folder.append(this.fd, this.bytes.subarray(0, size))
    this.bytes.copyWithin(0, size, this.end)
    this.flushed += size
    this.end -= size
    if (this.flushed - this.synced < SYNC_EVERY) return
    // One sync of gigabytes at the end would hold up the small synced writes that save the grids.
    this.synced = this.flushed
    this.folder.ring.startSync(this.fd)
  }
}
