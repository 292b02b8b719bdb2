import { expect, it, vi } from 'vitest'
import * as Y from 'yjs'
import { CLOSE } from '../../shared/api/sync.ts'
import { connect, connectRaw, eventually, message, type Author } from '../support/client.ts'
import { startTestServer, type TestServer } from '../support/server.ts'

const state = (client: number, clock: number, json: string) => message(1, message(1, client, clock, Buffer.from(json)))

const namesSeenBy = ({ provider }: Author) =>
  [...provider.awareness.getStates().values()].flatMap(({ name }) => name ?? []).sort()

/** Sooner than the 15 s after which clients announce themselves unasked. */
const seeAtOnce = (authors: Author[], names: string[]) =>
  vi.waitFor(() => expect(authors.map(namesSeenBy)).toEqual(authors.map(() => names)), { timeout: 8000, interval: 10 })

async function enter(server: TestServer, key: string, name: string, doc?: Y.Doc): Promise<Author> {
  const author = await connect(server, key, doc)
  author.provider.awareness.setLocalState({ name })
  return author
}

it('clears a cursor when its socket drops, and brings every cursor back at once on reconnection', async () => {
  const server = await startTestServer()
  const key = await server.createGrid()
  const [a, b] = [await enter(server, key, 'A'), await enter(server, key, 'B')]
  await seeAtOnce([a, b], ['A', 'B'])

  a.provider.shouldConnect = false
  a.provider.ws!.close()
  await seeAtOnce([b], ['B'])
  a.provider.connect()
  await seeAtOnce([a, b], ['A', 'B'])

  await server.close()
  await seeAtOnce([b], ['B'])
  await server.restart()
  await seeAtOnce([a, b], ['A', 'B'])
})

it('leaves no ghost when a late echo repeats the state of someone who left', async () => {
  const server = await startTestServer()
  const key = await server.createGrid()
  const witness = await enter(server, key, 'W')
  const [leaver, echo] = [await connectRaw(server, key), await connectRaw(server, key)]
  leaver.ws.send(state(7, 3, '{"name":"L"}'))
  await seeAtOnce([witness], ['L', 'W'])
  leaver.ws.terminate()
  await seeAtOnce([witness], ['W'])
  echo.ws.send(state(7, 3, '{"name":"L"}'))
  await echo.saved()
  await seeAtOnce([witness, await enter(server, key, 'N')], ['N', 'W'])
})

it('lets no socket move or remove the cursor of another', async () => {
  const server = await startTestServer()
  const key = await server.createGrid()
  const [a, b] = [await enter(server, key, 'A'), await enter(server, key, 'B')]
  await seeAtOnce([a, b], ['A', 'B'])
  const other = await connectRaw(server, key)
  other.ws.send(state(a.doc.clientID, 900, '{"name":"X"}'))
  other.ws.send(state(7, 1, '{"name":"C"}'))
  other.ws.send(state(b.doc.clientID, 900, 'null'))
  await seeAtOnce([a, b], ['A', 'B', 'C'])
})

it('hands a cursor over when its author is back before the old socket is found dead', async () => {
  const server = await startTestServer({ limits: { probeMs: 50 } })
  const key = await server.createGrid()
  const witness = await enter(server, key, 'W')
  const doc = new Y.Doc()
  const dead = await connectRaw(server, key, false)
  dead.ws.send(state(doc.clientID, 5, '{"name":"Old"}'))
  await seeAtOnce([witness], ['Old', 'W'])
  await enter(server, key, 'New', doc)
  await seeAtOnce([witness], ['New', 'W'])
})

it('keeps an idle link talking, and drops one that answers no ping', async () => {
  const server = await startTestServer({ limits: { heartbeatMs: 300 } })
  const key = await server.createGrid()
  const [idle, dead] = [await connectRaw(server, key), await connectRaw(server, key, false)]
  expect(await dead.closed).toBe(1006)
  await eventually(() => expect(idle.received.length).toBeGreaterThan(6))
  expect(await idle.saved()).toBe(true)
})

it('echoes a burst of cursor moves as its last', async () => {
  const server = await startTestServer()
  const raw = await connectRaw(server, await server.createGrid())
  for (let clock = 1; clock <= 100; clock++) raw.ws.send(state(7, clock, `{"at":${clock}}`))
  await eventually(() => expect(raw.received).toContainEqual(Buffer.from(state(7, 100, '{"at":100}'))))
  expect(raw.received.length).toBeLessThan(50)
})

it('refuses a state that is not JSON, too deep or too large', async () => {
  const server = await startTestServer()
  const key = await server.createGrid()
  for (const [json, code] of [
    ['{"name', CLOSE.malformed],
    ['['.repeat(5000) + ']'.repeat(5000), CLOSE.malformed],
    [JSON.stringify({ name: 'a'.repeat(17_000) }), CLOSE.tooLarge],
  ] as const) {
    const raw = await connectRaw(server, key)
    raw.ws.send(state(7, 1, json))
    expect(await raw.closed).toBe(code)
  }
})
