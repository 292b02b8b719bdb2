import * as Y from 'yjs'
import { malformed, tooLarge } from './frames.ts'
import { checkUpdate } from './validate.ts'

/** A part of an update that builds on others that the server has not received. */
export interface Held {
  readonly update: Uint8Array
  /** By Yjs client: it is worth trying again once that client's clock has passed this one. */
  readonly missing: ReadonlyMap<number, number>
}

export interface Outcome {
  /** What to store and relay; null if the document had it all. */
  readonly change: Uint8Array | null
  readonly held: readonly Held[]
}

/** Throws if the updates are unreadable, or if one that they build on is absent. */
export function documentOf(updates: readonly Uint8Array[]): Y.Doc {
  const doc = new Y.Doc()
  const applyAll = (): void => updates.forEach((update) => Y.applyUpdate(doc, update))
  Y.transact(doc, applyAll, null, false)
  if (doc.store.pendingStructs || doc.store.pendingDs) throw new Error('the log lacks an update')
  return doc
}

/** Left in the document, these parts would be applied later along with, and blamed on, someone else's update. */
function takeHeld({ store }: Y.Doc): Held[] {
  const held: Held[] = []
  if (store.pendingStructs) {
    const { update, missing } = store.pendingStructs
    held.push({ update: Y.convertUpdateFormatV2ToV1(update), missing })
  }
  if (store.pendingDs) {
    const update = Y.convertUpdateFormatV2ToV1(store.pendingDs)
    const ranges = [...Y.decodeUpdate(update).ds.clients]
    held.push({ update, missing: new Map(ranges.map(([client, [first]]) => [client, first.clock])) })
  }
  store.pendingStructs = store.pendingDs = null
  return held
}

function changedAnything({ deleteSet, beforeState, afterState }: Y.Transaction): boolean {
  if (deleteSet.clients.size > 0) return true
  for (const [client, clock] of afterState) if (beforeState.get(client) !== clock) return true
  return false
}

/**
 * A room's document, where an update applies whole or not at all. Yjs cannot roll back,
 * so the updates that made the document are kept, to build it again.
 */
export class Replica {
  private current: Y.Doc
  /** The first `storedCount` are on disk; the others wait for it, in order. */
  private readonly updates: Uint8Array[]
  private storedCount: number
  private storedCopy: Y.Doc | null = null
  /** An estimate of the encoded size, on the high side. */
  private bytes: number

  constructor(
    stored: readonly Uint8Array[],
    private readonly maxBytes: number,
  ) {
    this.current = documentOf(stored)
    this.updates = [...stored]
    this.storedCount = stored.length
    this.bytes = stored.reduce((sum, update) => sum + update.length, 0)
  }

  /** With the changes that are not stored yet. */
  get doc(): Y.Doc {
    return this.current
  }

  /** Without them. Costly when there are some. */
  get storedDoc(): Y.Doc {
    if (this.storedCount === this.updates.length) return this.current
    return (this.storedCopy ??= documentOf(this.updates.slice(0, this.storedCount)))
  }

  /** A document to edit, under a client id of its own. */
  fork(): Y.Doc {
    return documentOf(this.updates)
  }

  /** With `trim`, the change leaves out what the document had; otherwise it is the same bytes, if all of them apply. */
  apply(update: Uint8Array, trim: boolean): Outcome {
    checkUpdate(update)
    let outcome: Outcome
    try {
      outcome = this.integrate(update, trim)
    } catch (cause) {
      this.current = this.fork()
      throw malformed(cause)
    }
    if (!outcome.change) return outcome

    let bytes = this.bytes + outcome.change.length
    if (bytes > this.maxBytes) bytes = Y.encodeStateAsUpdate(this.current).length
    if (bytes > this.maxBytes) {
      this.current = this.fork()
      throw tooLarge('La grille', this.maxBytes)
    }
    this.bytes = bytes
    this.updates.push(outcome.change)
    return outcome
  }

  canApply({ missing }: Held): boolean {
    for (const [client, clock] of missing) if (Y.getState(this.current.store, client) > clock) return true
    return false
  }

  /** The oldest change that was waiting is on disk. */
  markStored(): void {
    this.storedCount++
    this.storedCopy = null
  }

  /** `snapshot` stands for all the stored updates. */
  compact(snapshot: Uint8Array): void {
    this.updates.splice(0, this.storedCount, snapshot)
    this.storedCount = 1
  }

  private integrate(update: Uint8Array, trim: boolean): Outcome {
    const doc = this.current
    let change = update
    let held: Held[] = []
    // Rich text follows a remote transaction with a local one, which every replica makes for itself.
    const keepEffect = (effect: Uint8Array, _origin: unknown, _doc: Y.Doc, { local }: Y.Transaction): void => {
      if (!local) change = effect
    }
    const run = (transaction: Y.Transaction): Y.Transaction => {
      Y.applyUpdate(doc, update)
      held = takeHeld(doc)
      // Yjs encodes a transaction only when someone listens.
      if (trim || held.length > 0) doc.on('update', keepEffect)
      return transaction
    }
    const transaction = Y.transact(doc, run, null, false)
    doc.off('update', keepEffect)
    return { change: changedAnything(transaction) ? change : null, held }
  }
}
