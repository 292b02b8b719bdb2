import { execFileSync, spawnSync } from 'node:child_process'
import { expect, it, onTestFinished, vi } from 'vitest'
import { storeFault } from '../../server/storage/faults.ts'
import { openLevelStorage } from '../../server/storage/level.ts'
import type { Storage } from '../../server/storage/storage.ts'
import type { GridSummary } from '../../shared/api/grids.ts'
import type { Api } from '../support/api.ts'
import { connect, connectRaw, eventually, message } from '../support/client.ts'
import { startServerProcess, type ServerProcess } from '../support/process.ts'
import { startTestServer } from '../support/server.ts'

async function startProcess(): Promise<ServerProcess> {
  const server = await startServerProcess()
  onTestFinished(() => server.dispose())
  return server
}

/** A LevelDB store whose appends first go through `disk.before`, and then through `disk.after`. */
function faultyDisk() {
  const disk = { before: async () => {}, after: async () => {}, openStorage }
  async function openStorage(data: string): Promise<Storage> {
    const storage = await openLevelStorage(data)
    const append = storage.append.bind(storage)
    storage.append = async (updates) => {
      await disk.before()
      const seqs = await append(updates)
      await disk.after()
      return seqs
    }
    return storage
  }
  return disk
}

const noSpace = () => Promise.reject(storeFault(new Error('IO error: 000003.log: No space left on device')))
const rowsOf = async (server: Api, key: string) => (await server.get<GridSummary>(`/api/grids/${key}`)).rows

it('keeps through kill -9, under load, every edit that was seen or saved', async () => {
  const server = await startProcess()
  const keys = await Promise.all(Array.from({ length: 5 }, () => server.createGrid()))
  // The longer rounds run through compactions.
  for (const edits of [30, 900, 400]) {
    const rooms = await Promise.all(
      keys.map(async (key) => ({
        key,
        author: await connect(server, key),
        witness: await connect(server, key),
        saved: [] as string[],
      })),
    )
    let count = 0
    const typing = setInterval(() => {
      for (const { author, saved } of rooms.filter(({ author }) => author.provider.wsconnected)) {
        for (let i = 0; i < 4; i++) author.letters.set(`${edits}-${++count}`, 'A')
        const cell = `${edits}-${count}`
        void author.saved().then(() => saved.push(cell))
      }
    }, 1)
    await eventually(() => expect(rooms[0].saved.length * 4).toBeGreaterThan(edits))
    await server.kill()
    clearInterval(typing)
    // Otherwise they would give the server back what it lost.
    for (const { author, witness } of rooms) for (const { provider } of [author, witness]) provider.destroy()

    await server.restart()
    for (const { key, witness, saved } of rooms) {
      const { letters, provider } = await connect(server, key)
      expect([...witness.letters.keys(), ...saved].filter((cell) => !letters.has(cell))).toEqual([])
      provider.destroy()
    }
  }
})

it('exits with 0 on SIGTERM, even with a client that does not answer, and has logged no key', async () => {
  const server = await startProcess()
  const key = await server.createGrid({ rows: ['..', '..'] })
  const author = await connect(server, key)
  ;(await connectRaw(server, key)).ws.pause()
  author.letters.set('r0:c0', 'A')
  await author.saved()
  const { code, stdout, stderr } = await server.stop()
  author.provider.destroy()
  expect([code, stderr, stdout.includes(key)]).toEqual([0, '', false])
  await server.restart()
  expect(await rowsOf(server, key)).toEqual(['A.', '..'])
})

it('stores on closing the edits that still wait for their turn', async () => {
  const server = await startTestServer({ limits: { commitMs: 600_000 } })
  const key = await server.createGrid({ rows: ['..', '..'] })
  const author = await connect(server, key)
  author.letters.set('r0:c0', 'A')
  await author.saved()
  author.letters.set('r0:c1', 'B')
  const witness = await connectRaw(server, key)
  author.provider.awareness.setLocalState({ name: 'after the edit' })
  await eventually(() => expect(witness.received.join()).toContain('after the edit'))
  author.provider.destroy()
  expect(await server.close()).toBe(true)
  await server.restart()
  expect(await rowsOf(server, key)).toEqual(['AB', '..'])
})

it('shows an edit to nobody, present or joining, while its write is under way', async () => {
  const disk = faultyDisk()
  const server = await startTestServer(disk)
  const key = await server.createGrid()
  const author = await connect(server, key)
  const witness = await connectRaw(server, key)
  const finishWrite = await new Promise<() => void>((resolve) => {
    disk.before = () => new Promise((finish) => resolve(finish))
    author.letters.set('r1:c1', 'SECRET')
  })
  const joiner = await connectRaw(server, key)
  joiner.ws.send(message(0, 0, Uint8Array.of(0)))
  for (const { ws, received } of [witness, joiner]) {
    await new Promise((resolve) => ws.once('pong', resolve).ping())
    expect(received.join()).not.toContain('SECRET')
  }
  finishWrite()
  for (const { received } of [witness, joiner]) await eventually(() => expect(received.join()).toContain('SECRET'))
})

/** Types while `fill` has made the disk full, and checks that all is truthful until `free` and whole after it. */
async function rideOutFullDisk(server: Api, fill: () => void, free: () => void): Promise<string> {
  const key = await server.createGrid({ rows: ['A.', '..'] })
  const [author, witness] = [await connect(server, key), await connect(server, key)]
  await author.saved()
  fill()
  author.doc.transact(() => {
    author.letters.set('r0:c1', 'B')
    author.letters.set('ballast', new Uint8Array(100_000))
  })
  const acknowledged = vi.fn()
  const saved = author.saved().then(acknowledged)
  await eventually(() => expect(author.notices.length).toBeGreaterThan(1))
  expect(author.notices[0]).toEqual({ type: 'save-failed', message: expect.stringContaining('plein') })

  const joiner = await connect(server, key)
  expect(await server.request('/healthz')).toMatchObject({ status: 503, code: 'disk-full' })
  expect(await server.request('/api/grids', { width: 2, height: 2 })).toMatchObject({ status: 507 })
  expect(await rowsOf(server, key)).toEqual(['A.', '..'])
  for (const { letters } of [witness, joiner]) expect(letters.toJSON()).toEqual({ 'r0:c0': 'A' })
  expect(acknowledged).not.toHaveBeenCalled()

  free()
  await saved
  author.letters.set('r1:c0', 'C')
  await eventually(() => expect([witness.letters.size, joiner.letters.size]).toEqual([4, 4]))
  expect((await server.request('/healthz')).status).toBe(200)
  for (const { provider } of [author, witness, joiner]) provider.destroy()
  return key
}

it.each(['before', 'after'] as const)('rides out a store that fails %s writing', async (moment) => {
  const disk = faultyDisk()
  const server = await startTestServer({ ...disk, logLevel: 'silent', limits: { retryMs: 20, compactionBytes: 100 } })
  const key = await rideOutFullDisk(
    server,
    () => (disk[moment] = noSpace),
    () => (disk[moment] = async () => {}),
  )
  await server.restart()
  expect(await rowsOf(server, key)).toEqual(['AB', 'C.'])
})

const hasPrlimit = spawnSync('prlimit', ['--version']).status === 0

it.skipIf(!hasPrlimit)('rides out a write that the system tears, then kill -9 (needs prlimit)', async () => {
  const server = await startProcess()
  const limitFiles = (size: string) => () => execFileSync('prlimit', ['--pid', `${server.pid}`, `--fsize=${size}:`])
  const key = await rideOutFullDisk(server, limitFiles('50000'), limitFiles('unlimited'))
  expect((await server.kill()).stderr).not.toContain(key)
  await server.restart()
  expect(await rowsOf(server, key)).toEqual(['AB', 'C.'])
})

it('keeps unstored edits after their author has left, and says so if it must close with them', async () => {
  const disk = faultyDisk()
  const server = await startTestServer({ ...disk, logLevel: 'silent', limits: { retryMs: 20, idleMs: 1 } })
  const key = await server.createGrid({ rows: ['..', '..'] })
  async function typeAndLeave(cell: string): Promise<void> {
    const author = await connect(server, key)
    disk.before = noSpace
    author.letters.set(cell, 'A')
    void author.saved()
    await eventually(() => expect(author.notices).not.toEqual([]))
    author.provider.destroy()
  }
  await typeAndLeave('r0:c0')
  disk.before = async () => {}
  await eventually(async () => expect(await rowsOf(server, key)).toEqual(['A.', '..']))
  await typeAndLeave('r0:c1')
  expect(await server.close()).toBe(false)
})

it('turns authors away for a while when too much waits for the store', async () => {
  const disk = faultyDisk()
  const server = await startTestServer({ ...disk, logLevel: 'silent', limits: { retryMs: 20, backlogBytes: 1000 } })
  const key = await server.createGrid()
  const [author, witness] = [await connect(server, key), await connect(server, key)]
  disk.before = noSpace
  const closed = new Promise((resolve) => author.provider.once('connection-close', (event) => resolve(event?.code)))
  for (let i = 0; i < 50; i++) author.letters.set(`k${i}`, 'A')
  expect(await closed).toBe(1013)
  disk.before = async () => {}
  await eventually(() => expect(witness.letters.size).toBe(50))
})
