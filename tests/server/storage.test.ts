import { readdir, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { describe, expect, it, onTestFinished } from 'vitest'
import { openLevelStorage } from '../../server/storage/level.ts'
import { updateRecord, type Storage } from '../../server/storage/storage.ts'
import { tempDir } from '../support/server.ts'

const put = (roomId: string, byte: number) => ({ roomId, update: Uint8Array.of(byte) })
const entry = (seq: number, byte: number) => ({ seq, update: Uint8Array.of(byte) })

describe.each([{ name: 'LevelDB', newPlace: tempDir, openAt: openLevelStorage }])(
  'Storage: $name',
  ({ newPlace, openAt }) => {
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
  },
)

it('refuses a LevelDB store of a newer format, untouched', async () => {
  const data = await tempDir()
  await (await openLevelStorage(data)).close()
  await writeFile(join(data, 'store/FORMAT'), '2\n')
  const before = await readdir(join(data, 'store'))
  await expect(openLevelStorage(data)).rejects.toThrow('version plus récente')
  expect(await readdir(join(data, 'store'))).toEqual(before)
})
