import { closeSync, fdatasync, fsyncSync, openSync } from 'node:fs'
import { promisify } from 'node:util'
import type { DiskBudget } from '../disk.ts'
import { viewOf } from './format.ts'

const BUFFER_BYTES = 1 << 20
const SYNC_EVERY = 32 << 20

/** A file written from start to end through one buffer. */
export class Output {
  readonly bytes = Buffer.allocUnsafeSlow(BUFFER_BYTES)
  readonly view = viewOf(this.bytes)
  /** The end of what `bytes` holds. Callers write there after `reserve`, and move it. */
  end = 0
  private flushed = 0
  private synced = 0
  private readonly syncs: Promise<unknown>[] = []
  private readonly fd: number

  constructor(
    path: string,
    private readonly disk: DiskBudget,
  ) {
    this.fd = openSync(path, 'wx')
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

  /** Resolves once the file is on disk. */
  async close(): Promise<void> {
    this.flush()
    for (const error of await Promise.all(this.syncs)) if (error) throw error
    fsyncSync(this.fd)
    closeSync(this.fd)
  }

  private flush(): void {
    this.disk.write(this.fd, this.bytes, 0, this.end)
    this.flushed += this.end
    this.end = 0
    if (this.flushed - this.synced < SYNC_EVERY) return
    // One sync of gigabytes at the end would hold up the small synced writes that save the grids.
    this.synced = this.flushed
    this.syncs.push(promisify(fdatasync)(this.fd).catch((error: unknown) => error))
  }
}
