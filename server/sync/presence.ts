import { awarenessFrame, malformed, tooLarge, type AwarenessEntry } from './frames.ts'
import type { Limits } from './limits.ts'
import type { Peer } from './peer.ts'
import { isShallow } from './validate.ts'

const ABSENT = new TextEncoder().encode('null')
const REMEMBERED_DEPARTURES = 256
const MAX_NAME_LENGTH = 100
const utf8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true })

const removal = ({ client, clock }: AwarenessEntry): AwarenessEntry => ({ client, clock, state: ABSENT })

function nameIn(state: unknown): string | null {
  const name = (state as { user?: { name?: unknown } } | null)?.user?.name
  return typeof name === 'string' && name.trim() ? name.trim().slice(0, MAX_NAME_LENGTH) : null
}

/**
 * Who is in a room. A socket speaks for one client id, the first that it announces: stock clients send back
 * every state that they receive, and such an echo must neither move nor revive someone else's cursor.
 *
 * Clients ignore a state unless its clock is new to them, even after dropping it at a disconnection.
 * But a client that is told of its own removal announces itself again with a higher clock, which is how
 * cursors come back at once.
 */
export class Presence {
  private readonly entries = new Map<Peer, AwarenessEntry>()
  private readonly owners = new Map<number, Peer>()
  /** The last clock of each client that left. */
  private readonly departed = new Map<number, number>()
  /** The latest claim of each socket that asks for an id which another holds. */
  private readonly claims = new Map<Peer, AwarenessEntry>()
  private readonly changed = new Map<number, AwarenessEntry>()
  private mustRenew = false
  private timer: NodeJS.Timeout | undefined

  constructor(
    private readonly audience: () => Iterable<Peer>,
    private readonly limits: Limits,
  ) {}

  greet(peer: Peer): void {
    if (this.entries.size === 0) return
    this.sendAll(peer)
    this.mustRenew = true
    this.schedule()
  }

  sendAll(peer: Peer): void {
    peer.send(awarenessFrame([...this.entries.values()].filter(({ state }) => state !== ABSENT)))
  }

  /** Throws an `AppError` if the socket's own state is unreadable or too large. */
  receive(peer: Peer, entries: readonly AwarenessEntry[]): void {
    const own = this.entries.get(peer)
    if (!own) {
      if (entries.length === 1) this.claim(peer, this.checked(peer, entries[0]))
      return
    }
    const next = entries.findLast(({ client }) => client === own.client)
    if (!next || next.clock < own.clock) return
    const entry = this.checked(peer, next)
    if (entry.clock > own.clock || entry.state === ABSENT) this.set(peer, entry)
  }

  remove(peer: Peer): void {
    const entry = this.entries.get(peer)
    if (!entry) return
    this.entries.delete(peer)
    this.owners.delete(entry.client)
    this.departed.set(entry.client, entry.clock)
    if (this.departed.size > REMEMBERED_DEPARTURES) {
      const [oldest] = this.departed.keys()
      this.departed.delete(oldest)
    }
    this.changed.set(entry.client, removal(entry))
    this.schedule()
  }

  private checked(peer: Peer, { client, clock, state }: AwarenessEntry): AwarenessEntry {
    if (state.length > this.limits.awarenessBytes) throw tooLarge('L’état du curseur', this.limits.awarenessBytes)
    let value: unknown
    try {
      value = JSON.parse(utf8.decode(state))
    } catch (cause) {
      throw malformed(cause)
    }
    if (!isShallow(value)) throw malformed()
    peer.name = nameIn(value) ?? peer.name
    return { client, clock, state: value === null ? ABSENT : new Uint8Array(state) }
  }

  private claim(peer: Peer, entry: AwarenessEntry): void {
    if (entry.state === ABSENT) return
    const owner = this.owners.get(entry.client)
    if (owner) return void this.contest(peer, entry, owner)

    const lastClock = this.departed.get(entry.client) ?? -1
    // An echo, or the author back again: only the author will answer.
    if (entry.clock <= lastClock) return peer.send(awarenessFrame([removal({ ...entry, clock: lastClock })]))
    this.departed.delete(entry.client)
    this.owners.set(entry.client, peer)
    this.mustRenew = true
    this.set(peer, entry)
  }

  /** After a change of network, an author is back before the old socket is known to be dead. */
  private async contest(peer: Peer, entry: AwarenessEntry, owner: Peer): Promise<void> {
    const isProbing = this.claims.has(peer)
    this.claims.set(peer, entry)
    if (isProbing) return
    const isAlive = await owner.probe()
    const latest = this.claims.get(peer) ?? entry
    this.claims.delete(peer)
    if (isAlive || !peer.isOpen || this.entries.has(peer)) return
    this.remove(owner)
    this.claim(peer, latest)
  }

  private set(peer: Peer, entry: AwarenessEntry): void {
    this.entries.set(peer, entry)
    this.changed.set(entry.client, entry)
    this.schedule()
  }

  private schedule(): void {
    this.timer ??= setTimeout(() => this.broadcast(), this.limits.awarenessMs).unref()
  }

  private broadcast(): void {
    this.timer = undefined
    if (this.mustRenew) {
      for (const [peer, entry] of this.entries) peer.send(awarenessFrame([removal(entry)]))
    }
    if (this.changed.size > 0) {
      const frame = awarenessFrame([...this.changed.values()])
      for (const peer of this.audience()) peer.send(frame)
    }
    this.changed.clear()
    this.mustRenew = false
  }
}
