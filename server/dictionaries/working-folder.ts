import type { Worker } from 'node:worker_threads'
import { startWorker } from '../workers.ts'
import type { DiskBudget } from './disk.ts'
import { WriteRing, newRingMemory } from './write-ring.ts'

/** A smaller import would be over before a second thread had started. */
const THREAD_AFTER_BYTES = 4 << 20

/** Where an import writes: within its budget, and from a second thread once it proves large. */
export class WorkingFolder {
  readonly ring = new WriteRing(newRingMemory())
  private written = 0
  private thread: Worker | null = null

  constructor(
    readonly path: string,
    readonly budget: DiskBudget,
  ) {}

  /** Returns a ticket: wait for it on `ring` before reading or closing the file. */
  append(fd: number, bytes: Uint8Array): number {
    this.budget.charge(bytes.length)
    this.written += bytes.length
    if (this.written > THREAD_AFTER_BYTES && !this.thread) {
      this.thread = startWorker(new URL('./dictionary-write.worker.ts', import.meta.url), {
        workerData: this.ring.memory,
      })
      // If it cannot start, the ring goes on without it.
      this.thread.on('error', () => {}).unref()
    }
    return this.ring.append(fd, bytes)
  }

  async close(): Promise<void> {
    await this.thread?.terminate()
  }
}
