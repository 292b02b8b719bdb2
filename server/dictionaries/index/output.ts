import { closeSync, openSync } from 'node:fs'
import { join } from 'node:path'
import type { WorkingFolder } from '../working-folder.ts'
import { viewOf } from './format.ts'

const BUFFER_BYTES = 256 << 10
const SYNC_EVERY = 8 << 20

/** A file written from start to end through one buffer. */
export class Output {
  readonly bytes = Buffer.allocUnsafeSlow(BUFFER_BYTES)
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

  reserve(size: number): number {
    if (this.end + size > BUFFER_BYTES) this.flush()
    return this.end
  }

  append(bytes: Uint8Array): void {
    for (let at = 0; at < bytes.length; at += BUFFER_BYTES) {
      const part = bytes.subarray(at, at + BUFFER_BYTES)
      this.bytes.set(part, this.reserve(part.length))
      this.end += part.length
    }
  }

  /** Returns once the file is on disk. */
  close(): void {
    this.flush()
    this.folder.ring.wait(this.folder.ring.sync(this.fd))
    closeSync(this.fd)
  }

  private flush(): void {
    this.folder.append(this.fd, this.bytes.subarray(0, this.end))
    this.flushed += this.end
    this.end = 0
    if (this.flushed - this.synced < SYNC_EVERY) return
    // One sync of gigabytes at the end would hold up the small synced writes that save the grids.
    this.synced = this.flushed
    this.folder.ring.sync(this.fd)
  }
}
