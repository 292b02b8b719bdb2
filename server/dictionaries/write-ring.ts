import { fdatasyncSync, writeSync } from 'node:fs'
import { getSystemErrorName } from 'node:util'

const SLOTS = 64
/** Waking a thread costs about as much as a write. */
const WAKE_EVERY = 16
const SLOT_BYTES = 64 << 10
/** In place of a length: flush the file to the disk. */
const SYNC = -1

// Shared counters, then a descriptor and a length for each slot.
const SUBMITTED = 0
const DONE = 1
const ERRNO = 2
const SERVED = 3
const ORDERS = 4

export const newRingMemory = (): SharedArrayBuffer =>
  new SharedArrayBuffer(SLOTS * SLOT_BYTES + 4 * (ORDERS + 2 * SLOTS))

/**
 * Hands appends to a second thread, in order, so that parsing and writing overlap. Node's own asynchronous writes
 * would share a thread pool with those that save the grids. Until that thread is up, writes are made on the spot.
 */
export class WriteRing {
  private readonly data: Uint8Array
  private readonly control: Int32Array

  constructor(readonly memory: SharedArrayBuffer) {
    this.data = new Uint8Array(memory, 0, SLOTS * SLOT_BYTES)
    this.control = new Int32Array(memory, SLOTS * SLOT_BYTES)
  }

  /** Does not keep `bytes`. Returns a ticket for `wait`. */
  append(fd: number, bytes: Uint8Array): number {
    for (let at = 0; at < bytes.length; at += SLOT_BYTES) this.submit(fd, bytes.subarray(at, at + SLOT_BYTES))
    return this.control[SUBMITTED]
  }

  sync(fd: number): number {
    this.submit(fd, null)
    return this.control[SUBMITTED]
  }

  /** Blocks until the work up to `ticket` is done. Throws the system's error if any work has failed. */
  wait(ticket: number): void {
    const { control } = this
    for (let done; (done = Atomics.load(control, DONE)) < ticket;) {
      Atomics.notify(control, SUBMITTED)
      Atomics.wait(control, DONE, done)
    }
    const errno = Atomics.load(control, ERRNO)
    if (errno !== 0) throw Object.assign(new Error('A write failed'), { code: getSystemErrorName(errno) })
  }

  /** The second thread's loop. It ends with that thread. */
  serve(): never {
    const { control, data } = this
    Atomics.store(control, SERVED, 1)
    for (let done = 0; ;) {
      while (Atomics.load(control, SUBMITTED) === done) Atomics.wait(control, SUBMITTED, done)
      const slot = done % SLOTS
      const length = control[ORDERS + 2 * slot + 1]
      try {
        perform(
          control[ORDERS + 2 * slot],
          length === SYNC ? null : data.subarray(slot * SLOT_BYTES, slot * SLOT_BYTES + length),
        )
      } catch (error) {
        Atomics.compareExchange(control, ERRNO, 0, (error as NodeJS.ErrnoException).errno ?? -1)
      }
      Atomics.store(control, DONE, ++done)
      Atomics.notify(control, DONE)
    }
  }

  private submit(fd: number, bytes: Uint8Array | null): void {
    const { control } = this
    if (Atomics.load(control, SERVED) === 0) return perform(fd, bytes)
    const ticket = control[SUBMITTED] + 1
    this.wait(ticket - SLOTS)
    const slot = (ticket - 1) % SLOTS
    if (bytes) this.data.set(bytes, slot * SLOT_BYTES)
    control[ORDERS + 2 * slot] = fd
    control[ORDERS + 2 * slot + 1] = bytes?.length ?? SYNC
    Atomics.store(control, SUBMITTED, ticket)
    if (ticket % WAKE_EVERY === 0) Atomics.notify(control, SUBMITTED)
  }
}

function perform(fd: number, bytes: Uint8Array | null): void {
  if (!bytes) return fdatasyncSync(fd)
  for (let at = 0; at < bytes.length;) at += writeSync(fd, bytes, at)
}
