import { randomBytes } from 'node:crypto'
import * as Y from 'yjs'
import { AppError } from '../../shared/api/errors.ts'
import type { Access, Role } from '../../shared/api/grids.ts'
import type { Storage, Table } from '../storage/storage.ts'

type Keys = Readonly<Record<Role, string>>

interface GridRecord {
  readonly keys: Keys
  /** Milliseconds since 1970. */
  readonly createdAt: number
}

const ROLES: readonly Role[] = ['edit', 'view', 'solve']
const KEY = /^[0-9a-f]{32}$/
const newKey = (): string => randomBytes(16).toString('hex')

/** Which grids exist, and which keys open them. */
export class Registry {
  private readonly grids: Table<GridRecord>
  private readonly keys: Table<Access>

  constructor(private readonly storage: Storage) {
    this.grids = storage.table('grids')
    this.keys = storage.table('keys')
  }

  async create(doc: Y.Doc): Promise<{ id: string; keys: Keys }> {
    const id = randomBytes(12).toString('hex')
    const keys: Keys = { edit: newKey(), view: newKey(), solve: newKey() }
    // The document comes first, so that no crash leaves a key that opens nothing.
    await this.storage.append([{ roomId: id, update: Y.encodeStateAsUpdate(doc) }])
    await Promise.all([
      this.grids.compareAndSet(id, null, { keys, createdAt: Date.now() }),
      ...ROLES.map((role) => this.keys.compareAndSet(keys[role], null, { id, role })),
    ])
    return { id, keys }
  }

  async authorize(key: string, roles: readonly Role[]): Promise<Access> {
    const access = KEY.test(key) ? (await this.keys.get(key))?.value : null
    if (!access) {
      throw new AppError('not-found', 'grid-not-found', 'Ce lien ne mène à aucune grille. Vérifiez qu’il est complet.')
    }
    if (!roles.includes(access.role))
      throw new AppError('forbidden', 'forbidden', 'Ce lien ne permet pas cette action.')
    return access
  }
}
