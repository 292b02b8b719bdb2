import { expect, it } from 'vitest'
import { openLevelStorage } from '../../server/storage/level.ts'
import type { Item } from '../../server/storage/storage.ts'
import { gridApi } from '../dictionaries/support.ts'
import { Browser } from '../library/support.ts'
import { startTestServer, tempDir, type TestServer } from '../support/server.ts'

/** The same site, but for one grid's record in `table`. */
async function withDamage(server: TestServer, table: string, key: string): Promise<TestServer> {
  const { id } = await server.context.authorize(key, ['edit'])
  async function* batches(): AsyncIterable<Item[]> {
    for await (const item of server.context.storage.dump()) {
      yield [item.kind === 'record' && item.table === table && item.key === id ? { ...item, json: '{"a":' } : item]
    }
  }
  const storage = await openLevelStorage(await tempDir())
  await storage.fill(batches())
  await server.close()
  return startTestServer({ data: server.data, logLevel: 'silent', openStorage: async () => storage })
}

it('lists an author’s other grids when the record of one is damaged', async () => {
  const before = await startTestServer()
  const keys = [await before.createGrid(), await before.createGrid()]
  const author = new Browser(before)
  await author.open(...keys)
  const server = await withDamage(before, 'grids', keys[0])

  const [alice, bob] = [new Browser(server, author.key), new Browser(server)]
  const states = async (browser: Browser): Promise<object> =>
    Object.fromEntries((await browser.list()).map(({ key, state }) => [key, state]))
  const expected = { [keys[0]]: 'unreadable', [keys[1]]: 'ready' }
  expect(await states(alice)).toEqual(expected)
  expect(await bob.open(...keys)).toMatchObject([{ key: keys[1] }])
  await bob.must('POST', '/author/merge', { from: alice.key })
  expect(await states(bob)).toEqual(expected)
})

it('removes a dictionary when another grid’s list of them is damaged', async () => {
  const before = await startTestServer()
  const [damaged, sound] = [await before.createGrid(), await before.createGrid()]
  await gridApi(before, damaged).load('os: Dur\n')
  const { id } = await gridApi(before, sound).load('as: Fort\n')
  const grid = gridApi(await withDamage(before, 'dictionaries', damaged), sound)

  expect((await grid.send('DELETE', `/dictionaries/${id}`)).status).toBe(200)
  expect(await grid.list()).toEqual([])
})
