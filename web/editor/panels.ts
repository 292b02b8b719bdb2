import { BookOpen, TextQuote } from '@lucide/vue'
import type { Component } from 'vue'
import CluePanel from '../dictionaries/CluePanel.vue'
import DictionaryPanel from '../dictionaries/DictionaryPanel.vue'

export interface Panel {
  readonly id: string
  readonly label: string
  readonly icon: Component
  readonly component: Component
}

export const PANELS: readonly Panel[] = [
  { id: 'clues', label: 'Définitions', icon: TextQuote, component: CluePanel },
  { id: 'dictionaries', label: 'Dictionnaires', icon: BookOpen, component: DictionaryPanel },
]
