import { once } from 'node:events'
import * as decoding from 'lib0/decoding'
import * as encoding from 'lib0/encoding'
import { onTestFinished, vi } from 'vitest'
import { WebSocket } from 'ws'
import { WebsocketProvider } from 'y-websocket'
import * as Y from 'yjs'
import { MESSAGE, type Notice } from '../../shared/api/sync.ts'

// Each provider listens for the process's exit.
process.setMaxListeners(0)

const syncUrl = (url: string): string => `${url.replace('http', 'ws')}/sync`

/** Waits for an assertion to hold. */
export function eventually<Result>(check: () => Result | Promise<Result>): Promise<Result> {
  return vi.waitFor(check, { timeout: 20_000, interval: 10 })
}

/** A message made of varints and length-prefixed byte strings. */
export function message(...parts: (number | Uint8Array)[]): Uint8Array {
  return encoding.encode((encoder) => {
    for (const part of parts) {
      if (typeof part === 'number') encoding.writeVarUint(encoder, part)
      else encoding.writeVarUint8Array(encoder, part)
    }
  })
}

export const updateMessage = (update: Uint8Array): Uint8Array => message(MESSAGE.sync, 2, update)

export interface Author {
  readonly doc: Y.Doc
  readonly letters: Y.Map<unknown>
  readonly provider: WebsocketProvider
  readonly notices: Notice[]
  /** Resolves when the server says that all sent so far is on disk. */
  saved(): Promise<void>
}

/** The stock y-websocket client, once synced. It is destroyed when the test ends. */
export async function connect({ url }: { url: string }, key: string, doc = new Y.Doc()): Promise<Author> {
  const provider = new WebsocketProvider(syncUrl(url), key, doc, {
    WebSocketPolyfill: WebSocket as never,
    disableBc: true,
    maxBackoffTime: 200,
  })
  onTestFinished(() => {
    provider.destroy()
    doc.destroy()
  })
  const notices: Notice[] = []
  const questions: (() => void)[] = []
  provider.messageHandlers[MESSAGE.saved] = (_, decoder) => questions[decoding.readVarUint(decoder)]()
  provider.messageHandlers[MESSAGE.notice] = (_, decoder) => {
    const notice = JSON.parse(decoding.readVarString(decoder))
    // Automatic versions are announced at moments of their own, in the middle of any test that edits.
    if (notice.topic !== 'versions') notices.push(notice)
  }
  await new Promise((resolve, reject) => {
    provider.once('sync', resolve)
    provider.once('closed', ({ code }) => reject(new Error(`Closed with ${code}`)))
  })
  const saved = (): Promise<void> =>
    new Promise((resolve) => provider.ws!.send(message(MESSAGE.saved, questions.push(resolve) - 1)))
  return { doc, letters: doc.getMap('letters'), provider, notices, saved }
}

export interface RawClient {
  readonly ws: WebSocket
  readonly received: Buffer[]
  /** Resolves to the close code. */
  readonly closed: Promise<number>
  /** Asks the `saved` question. Resolves to false if the socket closes first. */
  saved(): Promise<boolean>
}

/** A bare socket, for what the stock client would never send. */
export async function connectRaw({ url }: { url: string }, key: string, autoPong = true): Promise<RawClient> {
  const ws = new WebSocket(`${syncUrl(url)}/${key}`, { autoPong })
  onTestFinished(() => ws.terminate())
  const received: Buffer[] = []
  ws.on('message', (data: Buffer) => received.push(data)).on('error', () => {})
  const closed = new Promise<number>((resolve) => ws.on('close', resolve))
  await once(ws, 'open')

  let questions = 0
  function saved(): Promise<boolean> {
    const question = message(MESSAGE.saved, ++questions)
    ws.send(question)
    return new Promise((resolve) => {
      ws.on('message', (data: Buffer) => data.equals(question) && resolve(true))
      void closed.then(() => resolve(false))
    })
  }
  return { ws, received, closed, saved }
}

/** The update that `edit` makes in `doc`. */
export function updateOf(doc: Y.Doc, edit: (letters: Y.Map<unknown>) => void): Uint8Array {
  let made: Uint8Array | undefined
  doc.once('update', (update: Uint8Array) => (made = update))
  doc.transact(() => edit(doc.getMap('letters')))
  return made!
}
