import pg from 'pg'
import { databaseFault, parseStored, storeFault } from './faults.ts'
import { notifying, PostgresRelay } from './postgres-relay.ts'
import { prepareSchema } from './postgres-schema.ts'
import { dumpPostgres, fillPostgres } from './postgres-transfer.ts'
import {
  APPENDED,
  type Item,
  type LogEntry,
  type RoomUpdate,
  type Storage,
  type Stored,
  type Table,
} from './storage.ts'

const PAGE_SIZE = 256
const POOL_SIZE = 8

/**
 * A room's row stays locked until the commit, so its entries become visible in the order of their numbers.
 * Rooms are locked in one order, so two servers never wait for each other. The notice commits with the entries.
 */
const APPEND = `
  with updates as (select * from unnest($1::text[], $2::integer[], $3::bytea[]) as u (id, later, data)),
  rooms as (
    insert into flechette_rooms as r select id, count(*) from updates group by id order by id collate "C"
    on conflict (id) do update set seq = r.seq + excluded.seq returning id, seq
  ),
  entries as (insert into flechette_log select id, seq - later, data from updates join rooms using (id))
  select id, seq, ${notifying(4)} from rooms`

/** It gives way to another server's compaction of the same room. */
const COMPACT = `
  with snapshot as (
    update flechette_log set data = $3
    where room = $1 and seq = $2 and pg_try_advisory_xact_lock(hashtext('flechette_log'), hashtext($1)) returning seq
  )
  delete from flechette_log where room = $1 and seq < (select seq from snapshot)`

interface RecordRow {
  readonly key: Buffer
  readonly version: string
  readonly value: Buffer
}

class PostgresStorage implements Storage {
  private closing: Promise<void> | undefined

  constructor(
    private readonly pool: pg.Pool,
    readonly relay: PostgresRelay,
  ) {}

  async append(updates: readonly RoomUpdate[]): Promise<number[]> {
    // How many updates of the same room follow each one.
    const counts = new Map<string, number>()
    const later = new Array<number>(updates.length)
    for (let i = updates.length - 1; i >= 0; i--) {
      later[i] = counts.get(updates[i].roomId) ?? 0
      counts.set(updates[i].roomId, later[i] + 1)
    }
    const { rows } = await this.query<{ id: string; seq: string }>(APPEND, [
      updates.map(({ roomId }) => roomId),
      later,
      updates.map(({ update }) => update),
      this.relay.payloads([...counts.keys()].map((id) => [APPENDED, id])),
    ])
    const last = new Map(rows.map(({ id, seq }) => [id, seq]))
    return updates.map(({ roomId }, i) => Number(last.get(roomId)) - later[i])
  }

  async readSince(roomId: string, seq: number): Promise<LogEntry[]> {
    const text = 'select seq, data from flechette_log where room = $1 and seq > $2 order by seq'
    const { rows } = await this.query<{ seq: string; data: Buffer }>(text, [roomId, seq])
    return rows.map((row) => ({ seq: Number(row.seq), update: new Uint8Array(row.data) }))
  }

  async compact(roomId: string, seq: number, snapshot: Uint8Array): Promise<void> {
    await this.query(COMPACT, [roomId, seq, snapshot])
  }

  async *roomIds(prefix = ''): AsyncIterable<string> {
    const text = `select id from flechette_rooms where id >= $1 and id > $2 order by id limit ${PAGE_SIZE}`
    for (let after = ''; ;) {
      const { rows } = await this.query<{ id: string }>(text, [prefix, after])
      for (const { id } of rows) {
        if (!id.startsWith(prefix)) return
        yield (after = id)
      }
      if (rows.length < PAGE_SIZE) return
    }
  }

  async deleteRoom(roomId: string): Promise<void> {
    const text = 'with log as (delete from flechette_log where room = $1) delete from flechette_rooms where id = $1'
    await this.query(text, [roomId])
  }

  table<Value>(name: string): Table<Value> {
    return {
      get: (key) => this.get(name, key),
      list: (prefix = '') => this.list(name, Buffer.from(prefix)),
      compareAndSet: (key, expected, value) => this.compareAndSet(name, key, expected, value),
    }
  }

  async *dump(): AsyncIterable<Item> {
    try {
      yield* dumpPostgres(this.pool)
    } catch (error) {
      throw storeFault(error)
    }
  }

  fill(batches: AsyncIterable<readonly Item[]>): Promise<void> {
    return fillPostgres(this.pool, batches).catch((error) => Promise.reject(storeFault(error)))
  }

  close(): Promise<void> {
    return (this.closing ??= this.relay.close().then(() => this.pool.end()))
  }

  private async get<Value>(name: string, key: string): Promise<Stored<Value> | null> {
    const text = 'select version, value from flechette_records where name = $1 and key = $2'
    const row = (await this.query<RecordRow>(text, [name, Buffer.from(key)])).rows.at(0)
    return row ? storedOf(row) : null
  }

  private async *list<Value>(name: string, prefix: Buffer): AsyncIterable<Stored<Value> & { key: string }> {
    const text = `select key, version, value from flechette_records
      where name = $1 and key >= $2 and key < $3 order by key limit ${PAGE_SIZE}`
    // No UTF-8 text holds this byte.
    const end = Buffer.concat([prefix, Buffer.of(0xff)])
    for (let from = prefix; ;) {
      const { rows } = await this.query<RecordRow>(text, [name, from, end])
      for (const row of rows) yield { key: String(row.key), ...storedOf<Value>(row) }
      if (rows.length < PAGE_SIZE) return
      from = Buffer.concat([rows[PAGE_SIZE - 1].key, Buffer.of(0)])
    }
  }

  private async compareAndSet(name: string, key: string, expected: number | null, value: unknown): Promise<boolean> {
    const changes = async (text: string, ...rest: unknown[]): Promise<boolean> =>
      (await this.query(text, [name, Buffer.from(key), ...rest])).rowCount === 1
    const where = 'where name = $1 and key = $2'
    if (value === null) {
      if (expected === null) return !(await changes(`select from flechette_records ${where}`))
      return changes(`delete from flechette_records ${where} and version = $3`, expected)
    }
    const json = Buffer.from(JSON.stringify(value))
    if (expected === null) {
      return changes(
        'insert into flechette_records (name, key, value) values ($1, $2, $3) on conflict do nothing',
        json,
      )
    }
    return changes(
      `update flechette_records set version = default, value = $4 ${where} and version = $3`,
      expected,
      json,
    )
  }

  private query<Row extends pg.QueryResultRow>(text: string, values: unknown[]): Promise<pg.QueryResult<Row>> {
    return this.pool.query<Row>(text, values).catch((error) => Promise.reject(storeFault(error)))
  }
}

function storedOf<Value>({ version, value }: RecordRow): Stored<Value> {
  return { version: Number(version), value: parseStored(String(value)) }
}

/** Opens the store of a database, and creates its tables if allowed. Throws an `AppError` that says why it cannot. */
export async function openPostgresStorage(url: string, create = true): Promise<Storage> {
  const settings: pg.ClientConfig = {
    connectionString: url,
    application_name: 'flechette',
    connectionTimeoutMillis: 10_000,
    query_timeout: 60_000,
    keepAlive: true,
  }
  const pool = new pg.Pool({ ...settings, max: POOL_SIZE })
  // An idle connection that breaks is dropped, and the next query opens another.
  pool.on('error', () => {})
  try {
    await prepareSchema(pool, 'La base PostgreSQL', create)
  } catch (error) {
    await pool.end()
    throw databaseFault(error)
  }
  const relay = new PostgresRelay(pool, settings)
  await relay.connect()
  return new PostgresStorage(pool, relay)
}
