import { readdir, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { describe, expect, it, onTestFinished } from 'vitest'
import { openLevelStorage } from '../../server/storage/level.ts'
import { openPostgresStorage } from '../../server/storage/postgres.ts'
import { updateRecord, type Item, type Storage } from '../../server/storage/storage.ts'
import { runSql, usePostgres } from '../support/postgres.ts'
import { tempDir } from '../support/server.ts'

const put = (roomId: string, byte: number) => ({ roomId, update: Uint8Array.of(byte) })
const entry = (seq: number, byte: number) => ({ seq, update: Uint8Array.of(byte) })

async function all<Value>(values: AsyncIterable<Value>): Promise<Value[]> {
  const list: Value[] = []
  for await (const value of values) list.push(value)
  return list
}

async function* batchOf(items: Item[], failure?: Error): AsyncIterable<Item[]> {
  yield items
  if (failure) throw failure
}

const postgres = usePostgres()

describe.each([
  { name: 'LevelDB', newPlace: tempDir, openAt: openLevelStorage },
  { name: 'PostgreSQL', newPlace: () => postgres.newDatabase(), openAt: openPostgresStorage },
])('Storage: $name', ({ newPlace, openAt }) => {
  async function open(place?: string): Promise<Storage> {
    const storage = await openAt(place ?? (await newPlace()))
    onTestFinished(() => storage.close())
    return storage
  }

  it('numbers each room apart, even when their ids share a prefix', async () => {
    const storage = await open()
    expect(await storage.append([put('a', 1), put('ab', 2), put('a', 3)])).toEqual([1, 1, 2])
    expect(await storage.readSince('a', 0)).toEqual([entry(1, 1), entry(2, 3)])
    expect(await storage.readSince('a', 1)).toEqual([entry(2, 3)])
    expect(await storage.readSince('b', 0)).toEqual([])
  })

  it('gives concurrent appends a number each, and reads them in order', async () => {
    const storage = await open()
    const seqs = await Promise.all(Array.from({ length: 40 }, (_, i) => storage.append([put('a', i)])))
    const expected = seqs.map(([seq], i) => entry(seq, i)).sort((a, b) => a.seq - b.seq)
    expect(await storage.readSince('a', 0)).toEqual(expected)
    expect(expected.at(-1)!.seq).toBe(40)
  })

  it('compacts up to a number, ignores an older snapshot, and goes on after reopening', async () => {
    const place = await newPlace()
    const first = await open(place)
    await first.append([put('a', 1), put('a', 2), put('a', 3), put('ab', 4)])
    await first.compact('a', 2, Uint8Array.of(12))
    await first.compact('a', 1, Uint8Array.of(99))
    await first.table('t').compareAndSet('k', null, { text: 'é' })
    await first.close()

    const second = await open(place)
    expect(await second.append([put('a', 5)])).toEqual([4])
    expect(await second.readSince('a', 0)).toEqual([entry(2, 12), entry(3, 3), entry(4, 5)])
    expect(await second.readSince('ab', 0)).toEqual([entry(1, 4)])
    expect((await second.table('t').get('k'))?.value).toEqual({ text: 'é' })
  })

  it('writes a record only at the expected version, even after it was deleted and made again', async () => {
    const table = (await open()).table<string>('t')
    expect(await table.compareAndSet('k', null, 'one')).toBe(true)
    expect(await table.compareAndSet('k', null, 'two')).toBe(false)
    const { version } = (await table.get('k'))!
    expect(await table.compareAndSet('k', version, null)).toBe(true)
    expect(await table.get('k')).toBeNull()
    await table.compareAndSet('k', null, 'three')
    expect(await table.compareAndSet('k', version, 'four')).toBe(false)
  })

  it('loses no concurrent change to a record', async () => {
    const table = (await open()).table<number>('t')
    await Promise.all(Array.from({ length: 20 }, () => updateRecord(table, 'k', (count) => (count ?? 0) + 1)))
    expect((await table.get('k'))?.value).toBe(20)
  })

  it('lists the records of one table by prefix, in key order', async () => {
    const storage = await open()
    const keys = Array.from({ length: 600 }, (_, i) => `g/${i}`)
    await Promise.all([...keys, 'f', 'h'].map((key) => storage.table('t').compareAndSet(key, null, key)))
    await storage.table('tt').compareAndSet('g/x', null, 'other')
    const listed: string[] = []
    for await (const { key } of storage.table('t').list('g/')) listed.push(key)
    expect(listed).toEqual(keys.sort())
  })

  it('takes any text in keys and values, and orders keys by their bytes', async () => {
    const table = (await open()).table<string>('t')
    const keys = ['', 'B', 'a', 'a\0', 'a\0b', 'a%', "a'", 'a_', 'z', 'é', '\ufeff', '\uffff', '😀']
    for (const key of keys.toReversed()) await table.compareAndSet(key, null, `${key}\ud800\0`)
    expect((await all(table.list())).map(({ key, value }) => [key, value])).toEqual(
      keys.map((key) => [key, `${key}\ud800\0`]),
    )
    expect((await all(table.list('a\0'))).map(({ key }) => key)).toEqual(['a\0', 'a\0b'])
    expect(await all(table.list('a%'))).toHaveLength(1)
    await table.compareAndSet('x\ud800', null, 'lone')
    expect((await table.get('x\ud800'))?.value).toBe('lone')
    expect(await all(table.list('x\ud800'))).toMatchObject([{ key: 'x\ufffd' }])
    expect([await table.compareAndSet('a', null, null), await table.compareAndSet('?', null, null)]).toEqual([
      false,
      true,
    ])
  })

  it('lists and deletes rooms', async () => {
    const storage = await open()
    await storage.append([put('a', 1), put('a/x', 2), put('a/x', 3), put('a/y', 4), put('b', 5)])
    expect(await all(storage.roomIds('a/'))).toEqual(['a/x', 'a/y'])
    await storage.deleteRoom('a')
    expect([await all(storage.roomIds()), await storage.readSince('a', 0)]).toEqual([['a/x', 'a/y', 'b'], []])
  })

  it('dumps one instant, and fills an empty store with it, whole or not at all', async () => {
    const [source, target] = [await open(), await open()]
    await source.append([put('a', 1), put('a', 2), put('a', 3)])
    await source.compact('a', 2, Uint8Array.of(12))
    await source.table('t').compareAndSet('k\0', null, { text: 'é' })
    for (const storage of [source, target]) await storage.table('health').compareAndSet('probes', null, 1)
    const items: Item[] = []
    for await (const item of source.dump()) {
      await source.table('t').compareAndSet(`late${items.push(item)}`, null, 1)
    }
    expect(items).toHaveLength(3)

    await expect(target.fill(batchOf(items, new Error('halfway')))).rejects.toThrow()
    expect(await all(target.dump())).toEqual([])
    await target.fill(batchOf(items))
    expect(await all(target.dump())).toEqual(items)
    expect(await target.append([put('a', 4)])).toEqual([4])
    await expect(target.fill(batchOf([]))).rejects.toThrow('pas vide')
  })

  it('refuses a damaged record, serves its neighbours, and still dumps it', async () => {
    const storage = await open()
    const records = ['{"a":', '1'].map((json, i): Item => ({ kind: 'record', table: 't', key: `k${i}`, json }))
    await storage.fill(batchOf(records))
    await expect(storage.table('t').get('k0')).rejects.toMatchObject({ code: 'record-corrupt' })
    expect((await storage.table('t').get('k1'))?.value).toBe(1)
    expect(await all(storage.dump())).toEqual(records)
  })
})

it('refuses a LevelDB store of a newer format, untouched', async () => {
  const data = await tempDir()
  await (await openLevelStorage(data)).close()
  await writeFile(join(data, 'store/FORMAT'), '2\n')
  const before = await readdir(join(data, 'store'))
  await expect(openLevelStorage(data)).rejects.toThrow('version plus récente')
  expect(await readdir(join(data, 'store'))).toEqual(before)
})

it('refuses a database of a newer format, and says why one cannot be opened, without its password', async () => {
  const url = await postgres.newDatabase()
  await expect(openPostgresStorage(url, false)).rejects.toThrow('ne contient pas de données')
  for (const storage of await Promise.all([openPostgresStorage(url), openPostgresStorage(url)])) await storage.close()
  await runSql(url, 'update flechette_format set version = 2')
  await expect(openPostgresStorage(url)).rejects.toThrow('version plus récente')
  await expect(openPostgresStorage(`${url.replace('@', ':secret@')}x`)).rejects.toThrow(
    /^PostgreSQL n’a pas de base de ce nom, à créer avec « createdb » : vérifiez --database-url.$/,
  )
})
