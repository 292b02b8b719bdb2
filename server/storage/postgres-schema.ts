import type pg from 'pg'
import { newerStore, noStore } from './faults.ts'
import { FORMAT } from './storage.ts'

/** Keys and values are UTF-8 bytes: text could hold no NUL, and would follow the database's encoding and collation. */
const SCHEMA = `
  create table flechette_format (version integer not null);
  insert into flechette_format values (${FORMAT});
  create table flechette_rooms (id text collate "C" primary key, seq bigint not null) with (fillfactor = 50);
  create table flechette_log (room text collate "C", seq bigint, data bytea not null, primary key (room, seq));
  create table flechette_records (
    name text collate "C", key bytea, version bigserial, value bytea not null, primary key (name, key)
  )`

/** A connection of one's own, in a transaction until `end`, which rolls back what was not committed. */
export async function begin(pool: pg.Pool, mode = ''): Promise<{ client: pg.PoolClient; end(): void }> {
  const client = await pool.connect()
  // The next query reports it.
  client.on('error', () => {})
  const end = (): void => client.release(true)
  try {
    await client.query(`begin ${mode}`)
  } catch (error) {
    end()
    throw error
  }
  return { client, end }
}

/** Checks the format, or creates the tables. Servers that start together take turns. */
export async function prepareSchema(pool: pg.Pool, place: string, create: boolean): Promise<void> {
  const { client, end } = await begin(pool)
  try {
    await client.query(`select pg_advisory_xact_lock(hashtext('flechette'), 0)`)
    const found = await client.query(
      `select from pg_class where relname = 'flechette_format' and pg_table_is_visible(oid)`,
    )
    if (found.rowCount === 0) {
      if (!create) throw noStore(place)
      await client.query(SCHEMA)
    }
    const { rows } = await client.query<{ version: number }>('select version from flechette_format')
    if (rows.at(0)?.version !== FORMAT) throw newerStore(place)
    await client.query('commit')
  } finally {
    end()
  }
}
