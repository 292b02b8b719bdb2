import { fdatasync, fdatasyncSync, ftruncateSync, writeSync } from 'node:fs'
import { getSystemErrorName, promisify } from 'node:util'

/** The size of a slot, and so the best size for an append. */
export const WRITE_BYTES = 256 << 10
const SLOTS = 16
/** Waking a thread costs about as much as a small write. */
const WAKE_EVERY = 4

// Orders other than a write, in place of its length.
const SYNC = -1
const START_SYNC = -2
const EMPTY = -3

// Shared counters, then a descriptor and a length for each slot.
const SUBMITTED = 0
const DONE = 1
const ERRNO = 2
const SERVED = 3
const ORDERS = 4

export const newRingMemory = (): SharedArrayBuffer =>
  new SharedArrayBuffer(SLOTS * WRITE_BYTES + 4 * (ORDERS + 2 * SLOTS))

/**
 * Hands appends to a second thread, in order, so that parsing and writing overlap. Node's own asynchronous writes
 * would share a thread pool with those that save the grids. Until that thread is up, writes are made on the spot.
 */
export class WriteRing {
  private readonly data: Uint8Array
  private readonly control: Int32Array

  constructor(readonly memory: SharedArrayBuffer) {
    this.data = new Uint8Array(memory, 0, SLOTS * WRITE_BYTES)
    this.control = new Int32Array(memory, SLOTS * WRITE_BYTES)
  }

  /** Does not keep `bytes`. Returns a ticket for `wait`. */
  append(fd: number, bytes: Uint8Array): number {
    for (let at = 0; at < bytes.length; at += WRITE_BYTES) this.submit(fd, bytes.subarray(at, at + WRITE_BYTES))
    return this.control[SUBMITTED]
  }

  /** Flushes the file to the disk. */
  sync(fd: number): number {
    return this.submit(fd, SYNC)
  }

  /** Flushes the file while later appends go on. A `sync` must follow before it is closed. */
  startSync(fd: number): void {
    this.submit(fd, START_SYNC)
  }

  /** Cuts the file to nothing. */
  empty(fd: number): number {
    return this.submit(fd, EMPTY)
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
  async serve(): Promise<never> {
    const { control, data } = this
    const fail = (error: unknown): void =>
      void Atomics.compareExchange(control, ERRNO, 0, (error as NodeJS.ErrnoException).errno ?? -1)
    let syncing = Promise.resolve()
    Atomics.store(control, SERVED, 1)
    for (let done = 0; ;) {
      while (Atomics.load(control, SUBMITTED) === done) Atomics.wait(control, SUBMITTED, done)
      const slot = done % SLOTS
      const fd = control[ORDERS + 2 * slot]
      const order = control[ORDERS + 2 * slot + 1]
      if (order === SYNC || order === START_SYNC) await syncing
      try {
        if (order === START_SYNC) syncing = promisify(fdatasync)(fd).catch(fail)
        else perform(fd, order < 0 ? order : data.subarray(slot * WRITE_BYTES, slot * WRITE_BYTES + order))
      } catch (error) {
        fail(error)
      }
      Atomics.store(control, DONE, ++done)
      Atomics.notify(control, DONE)
    }
  }

  private submit(fd: number, order: Uint8Array | number): number {
    const { control } = this
    if (Atomics.load(control, SERVED) === 0) {
      perform(fd, order)
      return 0
    }
    const ticket = control[SUBMITTED] + 1
    this.wait(ticket - SLOTS)
    const slot = (ticket - 1) % SLOTS
    if (typeof order !== 'number') this.data.set(order, slot * WRITE_BYTES)
    control[ORDERS + 2 * slot] = fd
    control[ORDERS + 2 * slot + 1] = typeof order === 'number' ? order : order.length
    Atomics.store(control, SUBMITTED, ticket)
    if (ticket % WAKE_EVERY === 0) Atomics.notify(control, SUBMITTED)
    return ticket
  }
}

function perform(fd: number, order: Uint8Array | number): void {
  if (order === EMPTY) return ftruncateSync(fd)
  if (typeof order === 'number') return fdatasyncSync(fd)
  for (let at = 0; at < order.length;) at += writeSync(fd, order, at)
}
