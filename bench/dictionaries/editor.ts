import { once } from 'node:events'
import { setTimeout as delay } from 'node:timers/promises'
import * as encoding from 'lib0/encoding'
import { WebSocket } from 'ws'
import * as Y from 'yjs'
import { MESSAGE } from '../../shared/api/sync.ts'

const SYNC_UPDATE = 2

/** Makes ten edits a second until `signal` aborts, and resolves to the time that each took to be saved, in ms. */
export async function keepEditing(url: string, key: string, signal: AbortSignal): Promise<number[]> {
  const socket = new WebSocket(`${url.replace('http', 'ws')}/sync/${key}`)
  await once(socket, 'open')
  const doc = new Y.Doc()
  doc.on('update', (update: Uint8Array) =>
    socket.send(
      encoding.encode((encoder) => {
        encoding.writeVarUint(encoder, MESSAGE.sync)
        encoding.writeVarUint(encoder, SYNC_UPDATE)
        encoding.writeVarUint8Array(encoder, update)
      }),
    ),
  )
  let onSaved = (): void => {}
  socket.on('message', (frame: Buffer) => frame[0] === MESSAGE.saved && onSaved())
  const times: number[] = []
  while (!signal.aborted) {
    const began = performance.now()
    doc.getMap('meta').set('title', `Titre ${times.length}`)
    socket.send(Uint8Array.of(MESSAGE.saved, 1))
    await new Promise<void>((resolve) => (onSaved = resolve))
    times.push(performance.now() - began)
    await delay(100)
  }
  socket.close()
  return times
}
