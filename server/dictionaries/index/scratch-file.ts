import { randomUUID } from 'node:crypto'
import { closeSync, openSync, readSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import type { WorkingFolder } from '../working-folder.ts'
import { WRITE_BYTES } from '../write-ring.ts'

/** A working file, written in large aligned pieces, which cost the system far less than small ones. */
export class ScratchFile {
  private readonly pending = Buffer.allocUnsafeSlow(WRITE_BYTES)
  private readonly path: string
  private readonly fd: number
  private written = 0
  private filled = 0
  /** Of the last work on the file. */
  private ticket = 0

  constructor(private readonly folder: WorkingFolder) {
    this.path = join(folder.path, `${randomUUID()}.tmp`)
    this.fd = openSync(this.path, 'ax+')
  }

  /** Returns the position of `bytes[start, end)` in the file. */
  append(bytes: Buffer, start: number, end: number): number {
    const position = this.written + this.filled
    for (let at = start; at < end;) {
      const copied = bytes.copy(this.pending, this.filled, at, end)
      at += copied
      this.filled += copied
      if (this.filled === WRITE_BYTES) this.flush()
    }
    return position
  }

  read(position: number, length: number, into: Buffer, at: number): void {
    if (position + length > this.written) this.flush()
    this.folder.ring.wait(this.ticket)
    if (readSync(this.fd, into, at, length, position) < length) throw new Error(`${this.path} is cut short`)
  }

  empty(): void {
    if (this.written > 0) this.ticket = this.folder.ring.empty(this.fd)
    this.folder.budget.refund(this.written)
    this.written = this.filled = 0
  }

  remove(): void {
    this.empty()
    this.folder.ring.wait(this.ticket)
    closeSync(this.fd)
    rmSync(this.path)
  }

  private flush(): void {
    this.ticket = this.folder.append(this.fd, this.pending.subarray(0, this.filled))
    this.written += this.filled
    this.filled = 0
  }
}
