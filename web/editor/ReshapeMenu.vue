<script setup lang="ts">
import {
  ArrowDownToLine,
  ArrowLeftToLine,
  ArrowRightToLine,
  ArrowUpToLine,
  Grid2x2Plus,
  SquareDashed,
} from '@lucide/vue'
import { computed, type Component } from 'vue'
import { insertLine } from '../../shared/grid/commands.ts'
import type { Axis } from '../../shared/grid/grid.ts'
import AppMenu, { type MenuItem } from '../ui/AppMenu.vue'
import { useBlockStore } from './block-store.ts'
import { useGridStore } from './grid-store.ts'

const store = useGridStore()
const blocks = useBlockStore()

function insertion(label: string, icon: Component, axis: Axis, offset: number): MenuItem {
  const changes = () => insertLine(store.grid, axis, (store.cursor?.at[axis] ?? 0) + offset)
  return { label, icon, disabled: !insertLine(store.grid, axis), run: () => store.apply(changes()) }
}

const items = computed((): MenuItem[] => [
  insertion('Insérer une ligne au-dessus', ArrowUpToLine, 'row', 0),
  insertion('Insérer une ligne au-dessous', ArrowDownToLine, 'row', 1),
  insertion('Insérer une colonne à gauche', ArrowLeftToLine, 'col', 0),
  insertion('Insérer une colonne à droite', ArrowRightToLine, 'col', 1),
  { label: 'Sélectionner un bloc', icon: SquareDashed, run: () => (blocks.extending = true) },
])
</script>

<template>
  <AppMenu
    :items="items"
    class="quiet icon"
    aria-label="Insérer ou sélectionner"
    title="Insérer ou sélectionner"
    :disabled="!store.cursor"
  >
    <Grid2x2Plus :size="18" aria-hidden="true" />
  </AppMenu>
</template>
