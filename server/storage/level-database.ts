import { randomBytes } from 'node:crypto'
import { readdir, rm, stat, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { Level } from 'level'
import { storeFault } from './faults.ts'

export type Database = Level<string, Uint8Array>
export type Operation = { type: 'put'; key: string; value: Uint8Array } | { type: 'del'; key: string }

/** Half and a quarter of the defaults: open grids are in memory already. */
const BUFFERS = { writeBufferSize: 2 * 1024 * 1024, cacheSize: 2 * 1024 * 1024 }
const SPARE_BYTES = 256 * 1024
const REPAIR_INTERVAL_MS = 250

/**
 * LevelDB, made safe across failed writes. After one, its log may end in a torn record, and whatever
 * is appended behind that is dropped at the next opening. So writes go one at a time, and none follows
 * a failure until the database has been reopened.
 */
export class LevelDatabase {
  /** Counts the reopenings, each of which may reveal a write that was reported as failed. */
  generation = 0
  private fault: unknown = null
  private repair: Promise<void> | null = null
  private lastRepair = -Infinity
  private reopening: Promise<void> | null = null
  private readonly reads = new Set<Promise<unknown>>()
  private group: { readonly operations: Operation[][]; readonly written: Promise<void> } | null = null
  private lastWrite: Promise<unknown> = Promise.resolve()
  private closed = false

  private constructor(private readonly db: Database) {}

  static async open(folder: string): Promise<LevelDatabase> {
    const db: Database = new Level(folder, { keyEncoding: 'utf8', valueEncoding: 'view', ...BUFFERS })
    await db.open()
    return new LevelDatabase(db)
  }

  async read<Result>(query: (db: Database) => Promise<Result>): Promise<Result> {
    if (this.db.status !== 'open') await this.writable()
    while (this.reopening) await this.reopening
    const result = query(this.db)
    this.reads.add(result)
    try {
      return await result
    } catch (error) {
      throw storeFault(error)
    } finally {
      this.reads.delete(result)
    }
  }

  /** Recovers from a failed write, or throws. Await it before reading what a write will depend on. */
  async writable(): Promise<void> {
    if (this.fault && !this.closed && performance.now() - this.lastRepair >= REPAIR_INTERVAL_MS) {
      this.repair ??= this.tryRepair()
    }
    await this.repair
    if (this.fault) throw storeFault(this.fault)
  }

  /** Atomic and synced. Writes that arrive during another share the next sync. */
  write(operations: Operation[]): Promise<void> {
    if (!this.group) {
      const grouped: Operation[][] = []
      const written = this.lastWrite.then(() => this.commit(grouped.flat()))
      this.group = { operations: grouped, written }
      this.lastWrite = written.catch(() => {})
    }
    this.group.operations.push(operations)
    return this.group.written
  }

  async close(): Promise<void> {
    this.closed = true
    await Promise.allSettled([this.repair, this.lastWrite, ...this.reads])
    await this.db.close()
  }

  private async commit(operations: Operation[]): Promise<void> {
    this.group = null
    if (this.fault) throw storeFault(this.fault)
    try {
      // The chained form costs less per operation than the array form.
      const batch = this.db.batch()
      for (const operation of operations) {
        if (operation.type === 'put') batch.put(operation.key, operation.value)
        else batch.del(operation.key)
      }
      await batch.write({ sync: true })
    } catch (error) {
      this.fault = error
      throw storeFault(error)
    }
  }

  private async tryRepair(): Promise<void> {
    try {
      await this.checkRoom()
      const reopened = this.reopen()
      this.reopening = reopened.catch(() => {})
      await reopened
      this.fault = null
    } catch (error) {
      this.fault = error
    } finally {
      this.lastRepair = performance.now()
      this.repair = this.reopening = null
    }
  }

  private async reopen(): Promise<void> {
    await Promise.allSettled(this.reads)
    await this.db.close()
    this.generation++
    await this.db.open({ createIfMissing: false })
  }

  /** Opening rewrites the log as a table. Without room for that, stay open: grids can still be read. */
  private async checkRoom(): Promise<void> {
    const folder = this.db.location
    const logs = (await readdir(folder)).filter((name) => name.endsWith('.log'))
    const files = await Promise.all(logs.map((name) => stat(join(folder, name))))
    const probe = join(folder, 'PROBE')
    try {
      await writeFile(probe, randomBytes(files.reduce((sum, { size }) => sum + size, SPARE_BYTES)), { flush: true })
    } finally {
      await rm(probe, { force: true })
    }
  }
}
