import { storeFault, storeNotEmpty } from './faults.ts'
import type { LevelDatabase, Operation } from './level-database.ts'
import { LOG, logKey, roomOf, seqOf, TABLE, tableRoot } from './level-keys.ts'
import { isEmpty, SITE_TABLES, type Item } from './storage.ts'

/** Present while a store is being filled. It sorts last, so it is also the last to be cleared. */
const UNFINISHED = 'unfinished'

/** A damaged record is copied as it is. */
const valueOf = (record: string): string => /^\{"version":\d+,"value":(.*)\}$/s.exec(record)?.[1] ?? record

/** An iterator sees the database as it was when it was made. */
export async function* dumpLevel(database: LevelDatabase): AsyncIterable<Item> {
  const iterator = await database.read(async (db) => db.iterator({ fillCache: false }))
  try {
    for await (const [key, bytes] of iterator) {
      if (key.startsWith(LOG)) {
        yield { kind: 'entry', roomId: roomOf(key), seq: seqOf(key), update: new Uint8Array(bytes) }
      } else if (key.startsWith(TABLE)) {
        const [, table] = key.split('\0', 2)
        const json = valueOf(new TextDecoder().decode(bytes))
        if (!SITE_TABLES.includes(table)) yield { kind: 'record', table, key: key.slice(tableRoot(table).length), json }
      }
    }
  } catch (error) {
    throw storeFault(error)
  }
}

function operationOf(item: Item): Operation {
  if (item.kind === 'entry') return { type: 'put', key: logKey(item.roomId, item.seq), value: item.update }
  return {
    type: 'put',
    key: tableRoot(item.table) + item.key,
    value: Buffer.from(`{"version":1,"value":${item.json}}`),
  }
}

export async function fillLevel(database: LevelDatabase, batches: AsyncIterable<readonly Item[]>): Promise<void> {
  if (!(await isEmpty(dumpLevel(database)))) throw storeNotEmpty()
  await database.write([{ type: 'put', key: UNFINISHED, value: Uint8Array.of(1) }])
  try {
    for await (const batch of batches) await database.write(batch.map(operationOf))
    await database.write([{ type: 'del', key: UNFINISHED }])
  } catch (error) {
    // If this fails too, the next opening does it.
    await database
      .writable()
      .then(() => undoUnfinishedFill(database))
      .catch(() => {})
    throw error
  }
}

export function undoUnfinishedFill(database: LevelDatabase): Promise<void> {
  return database.read(async (db) => {
    if (await db.get(UNFINISHED)) await db.clear()
  })
}
