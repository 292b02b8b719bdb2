import { StickyNote } from '@lucide/vue'
import type { Component } from 'vue'
import type { ToolModule } from './tool.ts'

export interface ToolKind {
  /** Stored in documents, and the library page's anchor. */
  readonly kind: string
  readonly label: string
  readonly icon: Component
  readonly summary: string
  load(): Promise<{ default: ToolModule }>
}

// prettier-ignore
export const TOOL_KINDS: readonly ToolKind[] = [
  { kind: 'memos', label: 'Mémos', icon: StickyNote, summary: 'De courts rappels en couleur, à épingler sur une case.', load: () => import('./tools/memos/memos-tool.ts') },
]

export function kindOf(kind: string): ToolKind | undefined {
  return TOOL_KINDS.find((each) => each.kind === kind)
}
