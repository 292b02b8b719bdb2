import { fold } from '../words/fold.ts'
import {
  BLUFF_POINTS,
  TRUTH_POINTS,
  VOTING_MS,
  WRITING_MS,
  type ByPlayer,
  type Card,
  type Option,
  type Phase,
  type Room,
} from './room.ts'
import { shuffled } from './shuffle.ts'
import { isTheTruth, textKey, tidy } from './text.ts'

/** What the rules know of the world at one step. */
export interface Moment {
  readonly now: number
  /** Secret, and new at each step, so that one shuffle tells nothing of another. */
  readonly seed: string
  /** How long a model may take to correct the bluffs; 0 without one. */
  readonly correctionMs: number
  /** When this server came up: a host cannot be blamed for an absence that was the server's. */
  readonly upSince: number
}

export const NO_ROUND = { card: null, bluffs: {}, options: [], votes: {}, gains: {} } as const

export function enter(room: Room, phase: Phase, now: number, duration?: number): Room {
  return { ...room, phase, phaseAt: now, deadline: duration ? now + duration : null, correcting: false }
}

export function openWriting(room: Room, card: Card, { now }: Moment): Room {
  const usedWords = [...room.usedWords, fold(card.entry.word)]
  return { ...enter(room, 'writing', now, WRITING_MS), ...NO_ROUND, round: room.round + 1, card, usedWords }
}

export function closeWriting(room: Room, moment: Moment): Room {
  if (moment.correctionMs === 0 || Object.keys(room.bluffs).length === 0) return openVoting(room, {}, moment)
  return { ...room, correcting: true, deadline: moment.now + moment.correctionMs }
}

export function openVoting(room: Room, corrections: ByPlayer<string>, { now, seed }: Moment): Room {
  if (!room.card) return room
  const { entry, decoys } = room.card
  const byKey = new Map<string, Omit<Option, 'id'>>()
  function add(definition: string, authorIds: readonly string[], madeUp: boolean): void {
    const text = tidy(definition)
    const twin = byKey.get(textKey(text)) ?? { text, authorIds: [], madeUp }
    byKey.set(textKey(text), { ...twin, authorIds: [...twin.authorIds, ...authorIds] })
  }

  add(entry.definition, [], false)
  // Bluffs that were the same stay so, even if the model mends only one of them.
  const mended = new Map<string, string>()
  for (const [id, bluff = ''] of Object.entries(room.bluffs)) {
    const correction = corrections[id]
    if (correction && !isTheTruth(correction, entry.definition)) mended.set(textKey(bluff), correction)
  }
  for (const [id, bluff = ''] of Object.entries(room.bluffs)) add(mended.get(textKey(bluff)) ?? bluff, [id], false)
  const spare = decoys.filter((decoy) => !byKey.has(textKey(decoy)))
  room.players.filter(({ id }) => !room.bluffs[id]).forEach(({ id }, i) => add(spare[i], [id], true))

  // An id is a place in the shuffled list, so it says no more than the order does.
  const options = shuffled([...byKey.values()], seed).map((option, place) => ({
    id: `option-${room.usedWords.length}-${place + 1}`,
    ...option,
  }))
  return { ...enter(room, 'voting', now, VOTING_MS), options }
}

export function reveal(room: Room, { now }: Moment): Room {
  const gains = Object.fromEntries(room.players.map(({ id }) => [id, 0]))
  for (const { id: voterId } of room.players) {
    const authorIds = room.options.find(({ id }) => id === room.votes[voterId])?.authorIds
    if (authorIds?.length === 0) gains[voterId] += TRUTH_POINTS
    for (const id of authorIds ?? []) if (id in gains) gains[id] += BLUFF_POINTS
  }
  return {
    ...enter(room, 'results', now),
    gains,
    players: room.players.map((player) => ({ ...player, score: player.score + gains[player.id] })),
    played: room.card ? [...room.played, room.card.entry] : room.played,
  }
}
