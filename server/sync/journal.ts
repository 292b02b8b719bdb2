import type { FastifyBaseLogger } from 'fastify'
import * as Y from 'yjs'
import { AppError } from '../../shared/api/errors.ts'
import type { LogEntry, Storage } from '../storage/storage.ts'
import type { Bus } from './bus.ts'
import type { Limits } from './limits.ts'
import type { Listeners } from './listeners.ts'
import { documentOf, Replica } from './replica.ts'
import type { Writer } from './writer.ts'

/** What all the rooms of a server share. */
export interface Services {
  readonly storage: Storage
  readonly writer: Writer
  readonly limits: Limits
  readonly log: FastifyBaseLogger
  readonly bus: Bus
  readonly edited: Listeners<[gridId: string, authorNames: readonly string[]]>
}

export interface RoomPlan {
  readonly id: string
  /** For a side document, which unlike a grid starts with no log: its largest size. */
  readonly sideBytes?: number
}

/** What keeping an update or a callback costs, beyond its bytes. */
const OVERHEAD_BYTES = 64

/** A room's log: stores its changes in order, says when they are on disk, and keeps the log short. */
export class Journal {
  readonly replica: Replica
  /** The document holds every entry up to this one. */
  private seq: number
  /** What waits for the latest change; null when all are stored. */
  private waiting: (() => void)[] | null = null
  private backlogBytes = 0
  private snapshotBytes: number
  private grownBytes: number
  private compaction: Promise<void> | null = null

  /** Throws an `AppError` if the log is damaged: a grid must never be served empty or in part. */
  constructor(
    readonly plan: RoomPlan,
    entries: readonly LogEntry[],
    private readonly services: Services,
  ) {
    const updates = entries.map(({ update }) => update)
    try {
      if (entries.length === 0 && !plan.sideBytes) throw new Error('the log is empty')
      if (entries.some(({ seq }, i) => seq !== entries[0].seq + i)) throw new Error('the log has a gap')
      this.replica = new Replica(updates, plan.sideBytes ?? services.limits.documentBytes)
    } catch (cause) {
      services.log.error({ err: cause, grid: plan.id }, 'a stored grid is damaged')
      throw new AppError('conflict', 'grid-corrupt', 'Cette grille est endommagée sur le serveur.', { cause })
    }
    this.seq = entries.at(-1)?.seq ?? 0
    this.snapshotBytes = updates.at(0)?.length ?? 0
    this.grownBytes = updates.slice(1).reduce((sum, update) => sum + update.length + OVERHEAD_BYTES, 0)
  }

  get isStored(): boolean {
    return this.waiting === null
  }

  get isBlank(): boolean {
    return this.seq === 0
  }

  get isFull(): boolean {
    return this.backlogBytes > this.services.limits.backlogBytes
  }

  /** Stores a change that the replica has just taken. */
  append(update: Uint8Array): void {
    const bytes = update.length + OVERHEAD_BYTES
    const waiting: (() => void)[] = []
    const stored = (seq: number): void => {
      // Past a gap, the log has entries that this document may lack, and compaction must spare them.
      if (seq === this.seq + 1) this.seq = seq
      if (this.waiting === waiting) this.waiting = null
      this.replica.markStored()
      for (const callback of waiting) callback()
    }
    this.waiting = waiting
    this.services.writer.add({ roomId: this.plan.id, update, stored })
    this.whenStored(() => {}, bytes)

    this.grownBytes += bytes
    if (this.grownBytes > Math.max(this.services.limits.compactionBytes, this.snapshotBytes)) void this.compact()
  }

  /** Calls back, in order, once every change so far is on disk. `bytes` is what the callback keeps in memory. */
  whenStored(callback: () => void, bytes = OVERHEAD_BYTES): void {
    if (!this.waiting) return callback()
    this.backlogBytes += bytes
    this.waiting.push(() => {
      this.backlogBytes -= bytes
      callback()
    })
  }

  /** Never rejects: a log that could not be compacted is only longer. */
  compact(): Promise<void> {
    if (this.grownBytes === 0) return this.compaction ?? Promise.resolve()
    return (this.compaction ??= this.writeSnapshot()
      .catch((error) => this.services.log.warn({ err: error, grid: this.plan.id }, 'compaction failed'))
      .finally(() => (this.compaction = null)))
  }

  private async writeSnapshot(): Promise<void> {
    this.grownBytes = 0
    const snapshot = Y.encodeStateAsUpdate(this.replica.doc)
    // The snapshot is about to be the only copy, so it must be known to load.
    documentOf([snapshot])
    this.snapshotBytes = snapshot.length
    const seq = await new Promise<number>((resolve) =>
      this.whenStored(() => {
        this.replica.compact(snapshot)
        resolve(this.seq)
      }),
    )
    await this.services.storage.compact(this.plan.id, seq, snapshot)
  }
}
