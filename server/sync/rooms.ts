import type { FastifyBaseLogger } from 'fastify'
import type { AppError } from '../../shared/api/errors.ts'
import type { Storage } from '../storage/storage.ts'
import { Journal, type Services } from './journal.ts'
import type { Limits } from './limits.ts'
import { Room } from './room.ts'
import { Writer } from './writer.ts'

interface Tenancy {
  readonly loading: Promise<Room>
  room?: Room
  users: number
  idleTimer?: NodeJS.Timeout
}

/** The rooms in memory. Each is loaded once for all who use it, and unloaded when idle. */
export class Rooms {
  private readonly tenancies = new Map<string, Tenancy>()
  private readonly services: Services

  constructor(storage: Storage, limits: Limits, log: FastifyBaseLogger) {
    const writer = new Writer(storage, limits, log, (fault) => {
      for (const { room } of this.tenancies.values()) room?.reportFault(fault)
    })
    this.services = { storage, writer, limits, log }
  }

  /** Why edits are not being stored; null while they are. */
  get fault(): AppError | null {
    return this.services.writer.fault
  }

  /** Keeps a room loaded until `task` settles. */
  async use<Result>(id: string, task: (room: Room) => Promise<Result>): Promise<Result> {
    const tenancy = this.tenancies.get(id) ?? { loading: this.load(id), users: 0 }
    this.tenancies.set(id, tenancy)
    tenancy.users++
    clearTimeout(tenancy.idleTimer)
    try {
      tenancy.room = await tenancy.loading
      return await task(tenancy.room)
    } finally {
      if (--tenancy.users === 0) this.retire(id, tenancy)
    }
  }

  announce(id: string, topic: string): void {
    this.tenancies.get(id)?.room?.notify({ type: 'changed', topic })
  }

  flush(): Promise<boolean> {
    return this.services.writer.flush()
  }

  /** Resolves to whether every edit is stored. */
  close(): Promise<boolean> {
    for (const { idleTimer } of this.tenancies.values()) clearTimeout(idleTimer)
    this.tenancies.clear()
    return this.services.writer.close()
  }

  private async load(id: string): Promise<Room> {
    const entries = await this.services.storage.readSince(id, 0)
    return new Room(new Journal(id, entries, this.services), this.services)
  }

  private retire(id: string, tenancy: Tenancy): void {
    if (this.tenancies.get(id) !== tenancy) return
    if (!tenancy.room) return void this.tenancies.delete(id)
    const { journal } = tenancy.room
    const timer = setTimeout(async () => {
      await journal.compact()
      if (tenancy.users > 0 || tenancy.idleTimer !== timer) return
      // Edits that the store has not taken exist nowhere else on the server.
      if (journal.isStored) this.tenancies.delete(id)
      else this.retire(id, tenancy)
    }, this.services.limits.idleMs).unref()
    tenancy.idleTimer = timer
  }
}
