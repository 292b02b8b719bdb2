import type { IncomingMessage, Server } from 'node:http'
import type { Duplex } from 'node:stream'
import { setTimeout as delay } from 'node:timers/promises'
import { WebSocket, WebSocketServer } from 'ws'
import { AppError } from '../../shared/api/errors.ts'
import type { Role } from '../../shared/api/grids.ts'
import type { Context } from '../context.ts'
import { storeFault } from '../storage/faults.ts'
import { malformed, parseMessage, tooLarge } from './frames.ts'
import type { Limits } from './limits.ts'
import { Peer } from './peer.ts'
import type { Room } from './room.ts'
import type { Rooms } from './rooms.ts'

const GOING_AWAY = 1001
const MESSAGE_TOO_BIG = 1009
const CLOSING_GRACE_MS = 500

/** `ws` answers an oversize message with 1009, after which a client would send it again for ever. */
class SyncSocket extends WebSocket {
  override close(code?: number, reason?: string | Buffer): void {
    if (code !== MESSAGE_TOO_BIG || !this.emit('oversize')) super.close(code, reason)
  }
}

interface Connection {
  readonly ws: WebSocket
  readonly peer: Peer
  readonly closed: Promise<unknown>
}

/** Accepts the WebSockets of `/sync/KEY` and brings each to its room. */
export class Gateway {
  private readonly sockets: WebSocketServer
  private readonly connections = new Set<Connection>()
  private readonly heartbeat: NodeJS.Timeout
  private paused = false

  constructor(
    server: Server,
    private readonly rooms: Rooms,
    private readonly limits: Limits,
    private readonly context: Pick<Context, 'authorize' | 'log'>,
  ) {
    this.sockets = new WebSocketServer({
      noServer: true,
      clientTracking: false,
      perMessageDeflate: false,
      maxPayload: limits.messageBytes,
      WebSocket: SyncSocket,
    })
    this.heartbeat = setInterval(() => this.connections.forEach(({ peer }) => peer.beat()), limits.heartbeatMs).unref()
    server.on('upgrade', (request, socket, head) => {
      const key = /^\/sync\/([^?]*)/.exec(request.url ?? '')?.[1]
      if (key === undefined) return serveWithoutUpgrade(server, request, socket, head)
      socket.on('error', () => socket.destroy())
      void this.admit(key, () => this.upgrade(request, socket, head))
    })
  }

  /** Takes no more sockets or messages. Answers still go out. */
  pause(): void {
    this.paused = true
  }

  async close(): Promise<void> {
    clearInterval(this.heartbeat)
    for (const { peer } of this.connections) peer.close(GOING_AWAY)
    const allClosed = Promise.all([...this.connections].map(({ closed }) => closed))
    await Promise.race([allClosed, delay(CLOSING_GRACE_MS, null, { ref: false })])
    for (const { ws } of this.connections) ws.terminate()
  }

  /** The handshake waits for the room, so that no message arrives before it can be answered. */
  private async admit(key: string, upgrade: () => Connection | null): Promise<void> {
    try {
      const { id, role } = await this.context.authorize(key, ['edit', 'view'])
      await this.rooms.use(id, async (room) => {
        const connection = upgrade()
        if (connection) await this.attend(connection, room, role)
      })
    } catch (error) {
      if (!(error instanceof AppError)) this.context.log.error({ err: error }, 'a room failed to open')
      // A browser sees close codes, but not the status of a failed handshake.
      upgrade()?.peer.refuse(storeFault(error))
    }
  }

  /** Null if the handshake is invalid or the client has gone. With no `verifyClient`, `ws` calls back at once. */
  private upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): Connection | null {
    if (this.paused) socket.destroy()
    let accepted: Connection | null = null
    this.sockets.handleUpgrade(request, socket, head, (ws) => {
      const peer = new Peer(ws, socket, this.limits)
      const connection = { ws, peer, closed: new Promise((resolve) => ws.once('close', resolve)) }
      this.connections.add(connection)
      ws.on('close', () => this.connections.delete(connection))
      ws.on('oversize', () => peer.refuse(tooLarge('Cette modification', this.limits.messageBytes)))
      // `ws` has already closed the socket, with the fitting code.
      ws.on('error', () => {})
      accepted = connection
    })
    return accepted
  }

  private async attend({ ws, peer, closed }: Connection, room: Room, role: Role): Promise<void> {
    const member = room.join(peer, role)
    ws.on('message', (data: Buffer, isBinary) => {
      if (this.paused || !peer.isOpen) return
      const message = isBinary ? parseMessage(data) : null
      if (message) return room.receive(member, message)
      room.leave(member)
      peer.refuse(malformed())
    })
    await closed
    room.leave(member)
  }
}

/**
 * Node hands over every request with an `Upgrade` header, such as the `h2c` that Java and `curl --http2`
 * offer on plain requests. This gives it back to the HTTP server without that header.
 */
function serveWithoutUpgrade(server: Server, request: IncomingMessage, socket: Duplex, head: Buffer): void {
  const headers = Object.entries(request.headersDistinct)
    .filter(([name]) => name !== 'upgrade')
    .flatMap(([name, values = []]) => values.map((value) => `${name}: ${value}\r\n`))
  const start = `${request.method} ${request.url} HTTP/${request.httpVersion}\r\n${headers.join('')}\r\n`
  socket.unshift(Buffer.concat([Buffer.from(start, 'latin1'), head]))
  server.emit('connection', socket)
}
