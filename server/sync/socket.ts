import type { IncomingMessage, Server } from 'node:http'
import type { Duplex } from 'node:stream'
import { WebSocket, WebSocketServer } from 'ws'

const MESSAGE_TOO_BIG = 1009

/** `ws` answers an oversize message with 1009, after which a client would send it again for ever. */
class SyncSocket extends WebSocket {
  override close(code?: number, reason?: string | Buffer): void {
    if (code !== MESSAGE_TOO_BIG || !this.emit('oversize')) super.close(code, reason)
  }
}

/** A request for a WebSocket, not answered yet. */
export interface Handshake {
  readonly request: IncomingMessage
  readonly socket: Duplex
  readonly head: Buffer
}

const serversBySize = new Map<number, WebSocketServer>()

/** Null if the handshake is invalid or the client has gone. The socket emits `oversize` past `maxPayload`. */
export function accept({ request, socket, head }: Handshake, maxPayload: number): WebSocket | null {
  const options = { noServer: true, clientTracking: false, perMessageDeflate: false, maxPayload, WebSocket: SyncSocket }
  const server = serversBySize.get(maxPayload) ?? new WebSocketServer(options)
  serversBySize.set(maxPayload, server)
  let accepted: WebSocket | null = null
  // With no `verifyClient`, `ws` calls back at once. On an error, it has already closed with the fitting code.
  server.handleUpgrade(request, socket, head, (ws) => (accepted = ws.on('error', () => {})))
  return accepted
}

/**
 * Node hands over every request with an `Upgrade` header, such as the `h2c` that Java and `curl --http2`
 * offer on plain requests. This gives it back to the HTTP server without that header.
 */
export function serveWithoutUpgrade(server: Server, { request, socket, head }: Handshake): void {
  const headers = Object.entries(request.headersDistinct)
    .filter(([name]) => name !== 'upgrade')
    .flatMap(([name, values = []]) => values.map((value) => `${name}: ${value}\r\n`))
  const start = `${request.method} ${request.url} HTTP/${request.httpVersion}\r\n${headers.join('')}\r\n`
  socket.unshift(Buffer.concat([Buffer.from(start, 'latin1'), head]))
  server.emit('connection', socket)
}
