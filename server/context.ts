import type { FastifyBaseLogger, FastifyInstance } from 'fastify'
import type * as Y from 'yjs'
import type { Access, Role } from '../shared/api/grids.ts'
import type { Storage } from './storage/storage.ts'

/** What every feature of the server is given. */
export interface Context {
  readonly config: { readonly data: string; readonly allowPrivateUrls: boolean }
  readonly storage: Storage
  readonly log: FastifyBaseLogger
  /** Throws an `AppError` unless the key is known and has one of these roles. */
  authorize(key: string, roles: readonly Role[]): Promise<Access>
  /** Tells the open pages of a grid that `topic` changed. */
  announce(gridId: string, topic: string): void
  /** Stores a new grid with this document. Resolves to its id and its three keys. */
  createGrid(doc: Y.Doc): Promise<{ readonly id: string; readonly keys: Readonly<Record<Role, string>> }>
  /** What `read` finds in a grid's document, stored edits only. It must neither change nor keep the document. */
  readDocument<Result>(gridId: string, read: (doc: Y.Doc) => Result): Promise<Result>
  /**
   * Makes an edit as an author would, and resolves once it is stored and relayed. If `edit` throws, nothing changes.
   * If the store fails meanwhile, this rejects, but the edit is kept and is stored with the others later.
   */
  editDocument(gridId: string, edit: (doc: Y.Doc) => void): Promise<void>
}

/** Adds a feature's routes to its own Fastify scope, and frees what it holds in an `onClose` hook. */
export type Feature = (app: FastifyInstance, context: Context) => void | Promise<void>
