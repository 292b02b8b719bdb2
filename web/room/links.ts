import { shallowRef } from 'vue'
import type { Router } from 'vue-router'
import type { Keys, Role } from '../../shared/api/grids.ts'
import { rememberGrids } from '../library/known-grids.ts'
import { readStored, writeStored } from '../ui/stored.ts'
import { noteSuccessor, type Room } from './room.ts'

/** While true, the closing of this page's socket is expected. */
export const replacingEditKey = shallowRef(false)

/** The edit key that this page has just made: its share dialog opens again, to hand it out. */
export const justMade = shallowRef<string | null>(null)

/** The links as they were last read, for when the server cannot be asked. */
export function knownLinks({ key, role }: Room): Partial<Keys> {
  const stored = role === 'edit' && readStored(`links:${key}`)
  return { ...(typeof stored === 'object' && stored), [role]: key }
}

export async function loadLinks(room: Room): Promise<Keys> {
  const keys = await room.call<Keys>('/links')
  writeStored(`links:${room.key}`, keys)
  return keys
}

/** After replacing the edit key, the page moves to the new one, with its unsaved edits. */
export async function replaceLink(room: Room, role: Role, router: Router): Promise<Keys> {
  replacingEditKey.value = role === 'edit'
  try {
    const keys = await room.call<Keys>(`/links/${role}`, { body: {} })
    writeStored(`links:${keys.edit}`, keys)
    if (role === 'edit') {
      noteSuccessor(room, keys.edit)
      void rememberGrids([keys.edit])
      justMade.value = keys.edit
      await router.replace(`/g/${keys.edit}`)
    }
    return keys
  } finally {
    replacingEditKey.value = false
  }
}
