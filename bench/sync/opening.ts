import { setTimeout as delay } from 'node:timers/promises'
import * as decoding from 'lib0/decoding'
import * as Y from 'yjs'
import { frame, openLink, SYNC } from './link.ts'
import { flechette, start } from './servers.ts'

const RUNS = 3
const EDITS_PER_VISIT = 500

export interface Opening {
  readonly ms: number
  readonly megabytes: number
  /** What Yjs alone takes to load the same document and encode it again, in this process. */
  readonly yjsMs: number
}

const median = (values: number[]): number => values.sort((a, b) => a - b)[values.length >> 1]

/** The first opening, on a restarted server, of a grid whose 130 cells were typed over `edits` times. */
export async function measureOpening(edits: number, data: string): Promise<Opening> {
  let server = await start(flechette, data, { FLECHETTE_MAX_MESSAGES_PER_SECOND: '1000000' })
  const [room, blank] = [await flechette.newRoom(server.port, 0), await flechette.newRoom(server.port, 1)]
  let relayed = 0
  const sender = await openLink(server.port, room, () => {})
  await openLink(server.port, room, (step) => step === SYNC.update && relayed++)
  const doc = new Y.Doc()
  doc.on('update', (update: Uint8Array) => sender.write(frame(room, 0, SYNC.update, update)))
  for (let i = 0; i < edits; i++) {
    doc.clientID = 2 ** 31 + Math.floor(i / EDITS_PER_VISIT)
    doc.getMap('letters').set(`r${i % 13}:c${i % 10}`, 'ESARTIN'[i % 7])
  }
  for (const deadline = Date.now() + 60_000; relayed < edits; await delay(20)) {
    if (Date.now() > deadline) throw new Error(`Only ${relayed} edits were relayed`)
  }

  const runs: Opening[] = []
  while (runs.length < RUNS) {
    await server.kill()
    server = await start(flechette, data)
    await openLink(server.port, blank, () => {})
    const [before, startedAt] = [server.megabytes(), performance.now()]
    let state: Uint8Array = new Uint8Array()
    await openLink(server.port, room, (_, decoder) => (state = decoding.readVarUint8Array(decoder)))
    const [megabytes, openedAt] = [server.megabytes() - before, performance.now()]
    const copy = new Y.Doc()
    Y.applyUpdate(copy, state)
    Y.encodeStateAsUpdate(copy)
    runs.push({ ms: openedAt - startedAt, megabytes, yjsMs: performance.now() - openedAt })
  }
  await server.kill()
  const of = (field: keyof Opening): number => median(runs.map((run) => run[field]))
  return { ms: of('ms'), megabytes: of('megabytes'), yjsMs: of('yjsMs') }
}
