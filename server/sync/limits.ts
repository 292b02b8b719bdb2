const KIB = 1024
const MIB = 1024 * KIB

export const LIMITS = {
  sockets: 10_000,
  socketsPerAddress: 2500,
  /** Per address. */
  gridsPerHour: 10_000,
  /** Per socket. A faster one is read more slowly. */
  messagesPerSecond: 2000,
  messageBytes: 8 * MIB,
  /** A document, encoded. */
  documentBytes: 16 * MIB,
  /** Per socket: updates that wait on missing ones. */
  heldUpdates: 1000,
  heldBytes: MIB,
  /** One author's name, colour and cursor. */
  awarenessBytes: 16 * KIB,
  /** Per socket: what it has not read yet. Leaves room for a whole document. */
  unreadBytes: 24 * MIB,
  /** Per room: what waits for the store. */
  backlogBytes: 32 * MIB,
  /** A log is compacted once it has grown by this much, or by the size of its snapshot if that is more. */
  compactionBytes: 64 * KIB,
  /** The least time from one synced write to the next. A sync costs far more than an edit. */
  commitMs: 10,
  retryMs: 500,
  awarenessMs: 50,
  /** Well under the 30 s of silence after which y-websocket drops a link. */
  heartbeatMs: 10_000,
  /** How long a socket has to show that it is alive when another claims its cursor. */
  probeMs: 1000,
  idleMs: 30_000,
  /** With several servers: how often each looks for edits, and for replaced keys, that it was not told of. */
  pollMs: 5000,
  keyCheckMs: 30_000,
}

export type Limits = Readonly<typeof LIMITS>
