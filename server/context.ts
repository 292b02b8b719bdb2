import type { FastifyBaseLogger, FastifyInstance } from 'fastify'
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
}

/** Adds a feature's routes to its own Fastify scope, and frees what it holds in an `onClose` hook. */
export type Feature = (app: FastifyInstance, context: Context) => void | Promise<void>
