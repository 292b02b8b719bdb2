import { ListChecks, ListTodo, NotebookPen, StickyNote } from '@lucide/vue'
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
  { kind: 'notes', label: 'Bloc-notes', icon: NotebookPen, summary: 'Des pages de texte où plusieurs auteurs écrivent à la fois.', load: () => import('./tools/notes/notes-tool.ts') },
  { kind: 'memos', label: 'Mémos', icon: StickyNote, summary: 'De courts rappels en couleur, à épingler sur une case.', load: () => import('./tools/memos/memos-tool.ts') },
  { kind: 'checklist', label: 'Liste', icon: ListChecks, summary: 'Des éléments à cocher. Liée à la grille, elle en devient le thème : ses mots se cochent seuls et guident le remplissage.', load: () => import('./tools/checklist/checklist-tool.ts') },
  { kind: 'tasks', label: 'Tâches', icon: ListTodo, summary: 'Qui fait quoi, dans quel ordre, et ce qui revient chaque jour ou chaque semaine.', load: () => import('./tools/tasks/tasks-tool.ts') },
]

export function kindOf(kind: string): ToolKind | undefined {
  return TOOL_KINDS.find((each) => each.kind === kind)
}
