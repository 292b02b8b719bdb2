import { expect, it, vi } from 'vitest'
import * as Y from 'yjs'
import type { GridSummary } from '../../shared/api/grids.ts'
import { CLOSE } from '../../shared/api/sync.ts'
import { connect, connectRaw, eventually, message, updateMessage, updateOf } from '../support/client.ts'
import { startTestServer } from '../support/server.ts'

it('relays an edit, serves it, and keeps it across a restart', async () => {
  const server = await startTestServer()
  const key = await server.createGrid({ width: 3, height: 2 })
  const [a, b] = await Promise.all([connect(server, key), connect(server, key)])
  a.letters.set('r1:c1', 'A')
  await eventually(() => expect(b.letters.get('r1:c1')).toBe('A'))
  a.provider.destroy()
  b.provider.destroy()
  await server.restart()
  expect((await server.get<GridSummary>(`/api/grids/${key}`)).rows).toEqual(['#.#', '.A.'])
})

it('sends its step 1 before any step 2', async () => {
  const server = await startTestServer()
  const raw = await connectRaw(server, await server.createGrid())
  raw.ws.send(message(0, 0, Uint8Array.of(0)))
  await raw.saved()
  expect(raw.received.map((frame) => [frame[0], frame[1]])).toEqual([
    [0, 0],
    [0, 1],
    [100, 1],
  ])
})

it('merges offline edits, a lone deletion included, and stores nothing for a mere visit', async () => {
  const server = await startTestServer()
  const key = await server.createGrid({ rows: ['AB', 'CD'] })
  const { id } = await server.context.authorize(key, ['edit'])
  const away = await connect(server, key)
  away.provider.destroy()
  away.letters.delete('r0:c0')
  await (await connect(server, key, away.doc)).saved()
  await (await connect(server, key, away.doc)).saved()
  expect((await server.get<GridSummary>(`/api/grids/${key}`)).rows).toEqual(['.B', 'CD'])
  expect(await server.context.storage.readSince(id, 0)).toHaveLength(2)
})

it('keeps offline edits to rich text, which Yjs tidies in a second transaction', async () => {
  const server = await startTestServer()
  const key = await server.createGrid()
  const here = await connect(server, key)
  here.doc.getMap('notes').set('text', new Y.Text('abc'))
  await here.saved()
  const away = await connect(server, key)
  away.provider.destroy()
  for (const { doc } of [here, away]) doc.getMap<Y.Text>('notes').get('text')!.format(0, 3, { bold: true })
  away.letters.set('r1:c1', 'A')
  await here.saved()
  await connect(server, key, away.doc)
  await eventually(() => expect(here.letters.get('r1:c1')).toBe('A'))
})

it('closes an unknown key with 4404, drops the updates of a view key, and shows a solve key nothing', async () => {
  const server = await startTestServer()
  const { id, keys } = await server.context.createGrid(new Y.Doc())
  for (const key of ['0'.repeat(32), '', 'a/b', id, keys.solve]) {
    const raw = await connectRaw(server, key)
    expect([await raw.closed, raw.received]).toEqual([CLOSE.unknownKey, []])
  }
  const viewer = await connect(server, keys.view)
  viewer.letters.set('r1:c1', 'A')
  await viewer.saved()
  expect((await connect(server, keys.edit)).letters.size).toBe(0)
})

it('neither relays nor acknowledges an update until those that it builds on arrive', async () => {
  const server = await startTestServer()
  const key = await server.createGrid()
  const [early, late] = await Promise.all([connectRaw(server, key), connectRaw(server, key)])
  const doc = new Y.Doc()
  const first = updateOf(doc, (letters) => letters.set('a', 'A').length + letters.set('b', 'B').length)
  early.ws.send(updateMessage(updateOf(doc, (letters) => letters.set('a', 'Z'))))
  early.ws.send(updateMessage(updateOf(doc, (letters) => letters.delete('b'))))
  const saved = early.saved()
  early.ws.send(message(3))
  await eventually(() => expect(early.received.map(([type]) => type)).toEqual([0, 0, 1]))
  const witness = await connect(server, key)
  expect([witness.doc.store.pendingStructs, witness.letters.size]).toEqual([null, 0])

  late.ws.send(updateMessage(first))
  expect(await saved).toBe(true)
  await eventually(() => expect(witness.letters.toJSON()).toEqual({ a: 'Z' }))
  witness.provider.destroy()
  await server.restart()
  expect((await connect(server, key)).letters.toJSON()).toEqual({ a: 'Z' })
})

it('compacts the log of a busy room, then of an idle one, which it unloads', async () => {
  const server = await startTestServer({ limits: { compactionBytes: 4000, idleMs: 20 } })
  const key = await server.createGrid()
  const { id } = await server.context.authorize(key, ['edit'])
  const { storage } = server.context
  const author = await connect(server, key)
  for (let i = 0; i < 500; i++) {
    author.letters.set(`k${i % 7}`, i)
    if (i % 20 === 19) await author.saved()
  }
  await eventually(async () => expect((await storage.readSince(id, 0)).length).toBeLessThan(150))
  author.provider.destroy()
  await eventually(async () => expect(await storage.readSince(id, 0)).toMatchObject([{ seq: 501 }]))

  const loads = vi.spyOn(storage, 'readSince')
  await vi.waitFor(
    async () => {
      const letters = await server.context.readDocument(id, (doc) => doc.getMap('letters').toJSON())
      expect([letters, loads.mock.calls.length]).toEqual([author.letters.toJSON(), 1])
    },
    { interval: 100, timeout: 20_000 },
  )
})

it('relays an edit made by the server, whole or not at all, and its announcements', async () => {
  const server = await startTestServer()
  const key = await server.createGrid()
  const { id } = await server.context.authorize(key, ['edit'])
  const [page, stock] = await Promise.all([connect(server, key), connect(server, key)])
  await page.saved()
  const failing = server.context.editDocument(id, (doc) => {
    doc.getMap('letters').set('r1:c1', 'X')
    throw new Error('halfway')
  })
  await expect(failing).rejects.toThrow('halfway')
  server.context.announce(id, 'dictionaries')
  await server.context.editDocument(id, (doc) => doc.getMap('letters').set('r1:c2', 'A'))
  await eventually(() =>
    expect([page, stock].map(({ letters }) => letters.toJSON())).toEqual([{ 'r1:c2': 'A' }, { 'r1:c2': 'A' }]),
  )
  expect([page.notices, stock.notices]).toEqual([[{ type: 'changed', topic: 'dictionaries' }], []])
})

it('isolates a damaged grid, and never serves it empty', async () => {
  const server = await startTestServer({ logLevel: 'silent' })
  const [damaged, sound] = [await server.createGrid(), await server.createGrid()]
  const { id } = await server.context.authorize(damaged, ['edit'])
  await server.context.storage.compact(id, 1, Uint8Array.of(9, 9))
  expect(await server.request(`/api/grids/${damaged}`)).toMatchObject({ ok: false, code: 'grid-corrupt' })
  expect(await (await connectRaw(server, damaged)).closed).toBe(CLOSE.corrupt)
  expect((await server.request(`/api/grids/${sound}`)).ok).toBe(true)
})
