import type pg from 'pg'
import { storeNotEmpty } from './faults.ts'
import { begin } from './postgres-schema.ts'
import { SITE_TABLES, type Item } from './storage.ts'

/** Few, since one row may be a whole document. */
const FETCH_ROWS = 64

async function* rowsOf<Row extends pg.QueryResultRow>(client: pg.PoolClient, query: string): AsyncIterable<Row> {
  await client.query(`declare dump no scroll cursor for ${query}`)
  for (;;) {
    const { rows } = await client.query<Row>(`fetch ${FETCH_ROWS} from dump`)
    yield* rows
    if (rows.length < FETCH_ROWS) break
  }
  await client.query('close dump')
}

export async function* dumpPostgres(pool: pg.Pool): AsyncIterable<Item> {
  const { client, end } = await begin(pool, 'isolation level repeatable read read only')
  try {
    const log = 'select room, seq, data from flechette_log order by room, seq'
    for await (const { room, seq, data } of rowsOf<{ room: string; seq: string; data: Buffer }>(client, log)) {
      yield { kind: 'entry', roomId: room, seq: Number(seq), update: new Uint8Array(data) }
    }
    const records = 'select name, key, value from flechette_records order by name, key'
    for await (const { name, key, value } of rowsOf<{ name: string; key: Buffer; value: Buffer }>(client, records)) {
      if (!SITE_TABLES.includes(name)) yield { kind: 'record', table: name, key: String(key), json: String(value) }
    }
  } finally {
    end()
  }
}

export async function fillPostgres(pool: pg.Pool, batches: AsyncIterable<readonly Item[]>): Promise<void> {
  const { client, end } = await begin(pool)
  try {
    await client.query('lock flechette_rooms, flechette_log, flechette_records in exclusive mode')
    const taken = await client.query(
      '(select from flechette_log) union all (select from flechette_records where name <> all($1)) limit 1',
      [SITE_TABLES],
    )
    if (taken.rowCount !== 0) throw storeNotEmpty()
    for await (const batch of batches) {
      const entries = batch.filter((item) => item.kind === 'entry')
      await client.query('insert into flechette_log select * from unnest($1::text[], $2::bigint[], $3::bytea[])', [
        entries.map(({ roomId }) => roomId),
        entries.map(({ seq }) => seq),
        entries.map(({ update }) => update),
      ])
      const records = batch.filter((item) => item.kind === 'record')
      await client.query(
        'insert into flechette_records (name, key, value) select * from unnest($1::text[], $2::bytea[], $3::bytea[])',
        [
          records.map(({ table }) => table),
          records.map(({ key }) => Buffer.from(key)),
          records.map(({ json }) => Buffer.from(json)),
        ],
      )
    }
    await client.query('delete from flechette_rooms')
    await client.query('insert into flechette_rooms select room, max(seq) from flechette_log group by room')
    await client.query('commit')
  } finally {
    end()
  }
}
