import { existsSync } from 'node:fs'
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { newerStore, noStore, openingFault, parseStored, storeFault } from './faults.ts'
import { LevelDatabase, type Operation } from './level-database.ts'
import { LOG, logEnd, logKey, roomOf, seqOf, tableRoot } from './level-keys.ts'
import { dumpLevel, fillLevel, undoUnfinishedFill } from './level-transfer.ts'
import { FORMAT, type Item, type LogEntry, type RoomUpdate, type Storage, type Stored, type Table } from './storage.ts'

const PAGE_SIZE = 256
const MAX_CACHED_ROOMS = 10_000

const parseRecord = <Value>(bytes: Uint8Array): Stored<Value> => parseStored(new TextDecoder().decode(bytes))
/** A key as LevelDB gives it back. */
const wellFormed = (key: string): string => Buffer.from(key).toString()

class LevelStorage implements Storage {
  readonly relay = null
  private readonly turns = new Map<string, Promise<unknown>>()
  private readonly lastSeqs = new Map<string, number>()
  private generation = 0
  /** Starts from the clock, so that a record deleted and made again never has a former version. */
  private lastVersion = Date.now() * 1000

  constructor(private readonly database: LevelDatabase) {}

  append(updates: readonly RoomUpdate[]): Promise<number[]> {
    return this.inTurn('append', async () => {
      if (this.generation !== this.database.generation || this.lastSeqs.size > MAX_CACHED_ROOMS) this.lastSeqs.clear()
      this.generation = this.database.generation

      const last = new Map<string, number>()
      const seqs: number[] = []
      for (const { roomId } of updates) {
        const seq = (last.get(roomId) ?? this.lastSeqs.get(roomId) ?? (await this.readLastSeq(roomId))) + 1
        last.set(roomId, seq)
        seqs.push(seq)
      }
      await this.database.write(
        updates.map(({ roomId, update }, i) => ({ type: 'put', key: logKey(roomId, seqs[i]), value: update })),
      )
      for (const [roomId, seq] of last) this.lastSeqs.set(roomId, seq)
      return seqs
    })
  }

  async readSince(roomId: string, seq: number): Promise<LogEntry[]> {
    const entries = await this.database.read((db) => db.iterator({ gt: logKey(roomId, seq), lt: logEnd(roomId) }).all())
    return entries.map(([key, value]) => ({ seq: seqOf(key), update: new Uint8Array(value) }))
  }

  compact(roomId: string, seq: number, snapshot: Uint8Array): Promise<void> {
    const last = logKey(roomId, seq)
    return this.inTurn(logEnd(roomId), async () => {
      const keys = await this.database.read((db) => db.keys({ gt: logKey(roomId, 0), lte: last }).all())
      // Otherwise a later snapshot has already replaced these entries.
      if (keys.pop() !== last) return
      const removals = keys.map((key): Operation => ({ type: 'del', key }))
      await this.database.write([...removals, { type: 'put', key: last, value: snapshot }])
    })
  }

  async *roomIds(prefix = ''): AsyncIterable<string> {
    const start = LOG + prefix
    for (let gte = start; ;) {
      const [key] = await this.database.read((db) => db.keys({ gte, limit: 1 }).all())
      if (!key?.startsWith(start)) return
      const roomId = roomOf(key)
      yield roomId
      gte = logEnd(roomId)
    }
  }

  /** Neither an append nor a compaction may come between the read and the write. */
  deleteRoom(roomId: string): Promise<void> {
    const remove = async (): Promise<void> => {
      const keys = await this.database.read((db) => db.keys({ gt: logKey(roomId, 0), lt: logEnd(roomId) }).all())
      this.lastSeqs.delete(roomId)
      await this.database.write(keys.map((key) => ({ type: 'del', key })))
    }
    return this.inTurn(logEnd(roomId), () => this.inTurn('append', remove))
  }

  table<Value>(name: string): Table<Value> {
    const root = tableRoot(name)
    return {
      get: (key) => this.get(root + key),
      list: (prefix = '') => this.list(root, root + wellFormed(prefix)),
      compareAndSet: (key, expected, value) => this.compareAndSet(root + wellFormed(key), expected, value),
    }
  }

  dump(): AsyncIterable<Item> {
    return dumpLevel(this.database)
  }

  fill(batches: AsyncIterable<readonly Item[]>): Promise<void> {
    return this.inTurn('append', () =>
      fillLevel(this.database, batches).catch((error) => Promise.reject(storeFault(error))),
    )
  }

  async close(): Promise<void> {
    await Promise.all(this.turns.values())
    await this.database.close()
  }

  private async get<Value>(key: string): Promise<Stored<Value> | null> {
    const bytes = await this.database.read((db) => db.get(key))
    return bytes ? parseRecord(bytes) : null
  }

  /** A page at a time: an iterator left open would not outlive a reopening. */
  private async *list<Value>(root: string, prefix: string): AsyncIterable<Stored<Value> & { key: string }> {
    for (let gte = prefix; ;) {
      const page = await this.database.read((db) => db.iterator({ gte, limit: PAGE_SIZE }).all())
      for (const [key, bytes] of page) {
        if (!key.startsWith(prefix)) return
        yield { key: key.slice(root.length), ...parseRecord<Value>(bytes) }
        gte = `${key}\0`
      }
      if (page.length < PAGE_SIZE) return
    }
  }

  private compareAndSet(key: string, expected: number | null, value: unknown): Promise<boolean> {
    return this.inTurn(key, async () => {
      if (((await this.get(key))?.version ?? null) !== expected) return false
      const version = (this.lastVersion = Math.max(this.lastVersion, expected ?? 0) + 1)
      const record = Buffer.from(JSON.stringify({ version, value }))
      await this.database.write([value === null ? { type: 'del', key } : { type: 'put', key, value: record }])
      return true
    })
  }

  private async readLastSeq(roomId: string): Promise<number> {
    const range = { gt: logKey(roomId, 0), lt: logEnd(roomId), reverse: true, limit: 1 }
    const [key] = await this.database.read((db) => db.keys(range).all())
    return key ? seqOf(key) : 0
  }

  /** Runs the read-then-write tasks of one subject one after another. */
  private inTurn<Result>(subject: string, task: () => Promise<Result>): Promise<Result> {
    const result = Promise.resolve(this.turns.get(subject))
      .then(() => this.database.writable())
      .then(task)
    const release = (): void => {
      if (this.turns.get(subject) === turn) this.turns.delete(subject)
    }
    const turn = result.then(release, release)
    this.turns.set(subject, turn)
    return result
  }
}

/** The version is in a file of its own, since merely opening LevelDB rewrites its files. */
async function checkFormat(data: string, file: string): Promise<void> {
  if (!existsSync(file)) {
    await writeFile(`${file}.new`, `${FORMAT}\n`, { flush: true })
    return rename(`${file}.new`, file)
  }
  if (Number(await readFile(file, 'utf8')) !== FORMAT) throw newerStore(`Le dossier de données ${data}`)
}

/** Opens or creates the store of a data folder. Throws an `AppError` that says why it cannot. */
export async function openLevelStorage(data: string, create = true): Promise<Storage> {
  const folder = join(data, 'store')
  if (!create && !existsSync(folder)) throw noStore(`Le dossier ${data}`)
  try {
    await mkdir(data, { recursive: true })
    // Private: it holds the keys of every grid.
    await mkdir(folder, { recursive: true, mode: 0o700 })
    await checkFormat(data, join(folder, 'FORMAT'))
    const database = await LevelDatabase.open(folder)
    await undoUnfinishedFill(database)
    return new LevelStorage(database)
  } catch (error) {
    throw openingFault(data, error)
  }
}
