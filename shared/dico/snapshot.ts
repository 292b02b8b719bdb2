import { isAway, ROUNDS, type Entry, type Nature, type Option, type Phase, type Room } from './room.ts'

/** `POST /api/rooms` and `POST /api/rooms/CODE/join` */
export interface Session {
  readonly code: string
  readonly playerId: string
  readonly sessionToken: string
}

export interface PlayerView {
  readonly id: string
  readonly name: string
  readonly score: number
  readonly seat: number
  readonly away: boolean
  /** Has written, or has voted, in this phase. */
  readonly ready: boolean
  /** From the reveal on: the points of this round. */
  readonly gained?: number
}

export interface OptionView {
  readonly id: string
  readonly text: string
  readonly mine?: true
  /** This and what follows come with the reveal. */
  readonly authorIds?: readonly string[]
  readonly voterIds?: readonly string[]
  readonly madeUp?: boolean
}

/** A room as one player may know it. It holds no reading of the clock: two reads of an unchanged room are equal. */
export interface Snapshot {
  readonly code: string
  readonly revision: number
  readonly phase: Phase
  readonly round: number
  readonly rounds: number
  /** In milliseconds since 1970 on the server's clock, which `GET /api/dico/time` reads. */
  readonly deadline: number | null
  /** Between writing and voting, while a model mends the spelling. */
  readonly collecting: boolean
  readonly hostId: string
  readonly players: readonly PlayerView[]
  /** The dictionary's name; null for the game's own words. */
  readonly source: string | null
  readonly word: string | null
  readonly nature: Nature | null
  readonly options: readonly OptionView[]
  /** The reader, and what they sent in this round. */
  readonly me: { readonly id: string; readonly bluff: string | null; readonly choice: string | null }
  readonly correctOptionId?: string
  /** The words revealed so far in this game. */
  readonly played: readonly Entry[]
}

/** Every field is copied by name, so that nothing added to a `Room` gets out by default. */
export function snapshotOf(room: Room, readerId: string, now: number): Snapshot {
  const { phase, players, options, votes } = room
  const isRevealed = phase === 'results' || phase === 'finished'
  const acts = phase === 'writing' ? room.bluffs : phase === 'voting' ? votes : {}
  const truth = isRevealed && options.find(({ authorIds }) => authorIds.length === 0)

  const optionView = ({ id, text, authorIds, madeUp }: Option): OptionView => ({
    id,
    text,
    ...(authorIds.includes(readerId) && { mine: true }),
    ...(isRevealed && {
      authorIds,
      voterIds: players.filter((player) => votes[player.id] === id).map((player) => player.id),
      madeUp,
    }),
  })

  return {
    code: room.code,
    revision: room.revision,
    phase,
    round: room.round,
    rounds: ROUNDS,
    deadline: room.deadline,
    collecting: room.correcting,
    hostId: room.hostId,
    players: players.map((player) => ({
      id: player.id,
      name: player.name,
      score: player.score,
      seat: player.seat,
      away: isAway(player, now),
      ready: acts[player.id] !== undefined,
      ...(isRevealed && { gained: room.gains[player.id] ?? 0 }),
    })),
    source: room.source?.name ?? null,
    word: room.card?.entry.word ?? null,
    nature: room.card?.entry.nature ?? null,
    options: options.map(optionView),
    me: { id: readerId, bluff: room.bluffs[readerId] ?? null, choice: votes[readerId] ?? null },
    ...(truth && { correctOptionId: truth.id }),
    played: room.played,
  }
}
