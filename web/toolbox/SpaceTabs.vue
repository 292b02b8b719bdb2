<script setup lang="ts">
import { ArrowLeft, ArrowRight, Pencil, Plus, Trash2 } from '@lucide/vue'
import { computed, nextTick, shallowRef, useTemplateRef, watch } from 'vue'
import { addSpace, DEFAULT_SPACE, MAX_SPACES, removeSpace, SPACES } from '../../shared/toolbox/shell.ts'
import type { MenuItem } from '../ui/AppMenu.vue'
import IconButton from '../ui/IconButton.vue'
import { ARROW_STEPS, useSorting } from './drag.ts'
import MoreMenu from './MoreMenu.vue'
import NameDialog, { type Naming } from './NameDialog.vue'
import { useToolboxStore } from './toolbox-store.ts'

const store = useToolboxStore()
const { editable, write } = store.shell
const list = useTemplateRef('list')
const naming = shallowRef<Naming | null>(null)
const isFull = computed(() => store.spaces.length >= MAX_SPACES)
const selected = (): HTMLElement | null | undefined => list.value?.querySelector('[aria-selected=true]')

const sorting = useSorting({
  items: () => store.spaces.slice(1),
  move: (id, beforeId) => write((writer) => SPACES.move(writer, id, beforeId)),
  horizontal: () => true,
})

function create(): void {
  const save = (name: string): void => void write((writer) => (store.spaceId = addSpace(writer, name)))
  naming.value = { title: 'Nouvel espace', name: `Espace ${store.spaces.length + 1}`, save }
}

const items = computed<MenuItem[]>(() => {
  const { id, name } = store.space
  const rank = store.spaces.indexOf(store.space)
  const save = (text: string): void => void write((writer) => SPACES.set(writer, id, { name: text }))
  const removed = `Espace « ${name} » supprimé : ses outils sont dans « Défaut ».`
  return [
    { label: 'Renommer…', icon: Pencil, run: () => (naming.value = { title: 'Renommer l’espace', name, save }) },
    { label: 'Vers la gauche', icon: ArrowLeft, disabled: rank <= 1, run: () => sorting.step(id, -1) },
    { label: 'Vers la droite', icon: ArrowRight, disabled: !store.spaces[rank + 1], run: () => sorting.step(id, 1) },
    { label: 'Supprimer l’espace', icon: Trash2, danger: true, run: () => write((w) => removeSpace(w, id), removed) },
  ]
})

function onPointerdown(event: PointerEvent, id: string): void {
  if (editable && id !== DEFAULT_SPACE && event.pointerType === 'mouse') sorting.handle(id).pointerdown(event)
}

function onKeydown(event: KeyboardEvent): void {
  if (!(event.key in ARROW_STEPS)) return
  event.preventDefault()
  const { spaces, space } = store
  store.spaceId = spaces[(spaces.indexOf(space) + ARROW_STEPS[event.key] + spaces.length) % spaces.length].id
  void nextTick(() => selected()?.focus())
}

watch(
  () => store.space.id,
  () => selected()?.scrollIntoView({ block: 'nearest', inline: 'nearest' }),
  { flush: 'post' },
)
</script>

<template>
  <div class="spaces row">
    <div ref="list" class="pills" role="tablist" aria-label="Espaces" @keydown="onKeydown">
      <button
        v-for="{ id, name } in store.spaces"
        :key="id"
        type="button"
        role="tab"
        class="pill ellipsis"
        :data-space="id"
        :data-sort="id"
        :aria-selected="id === store.space.id"
        :tabindex="id === store.space.id ? 0 : -1"
        @click="store.spaceId = id"
        @pointerdown="onPointerdown($event, id)"
      >
        {{ name }}
      </button>
    </div>
    <template v-if="editable">
      <MoreMenu v-if="store.space.id !== DEFAULT_SPACE" label="Actions de l’espace" :items="items" />
      <IconButton
        :icon="Plus"
        label="Nouvel espace"
        :title="isFull ? `La limite est de ${MAX_SPACES} espaces.` : 'Nouvel espace'"
        :disabled="isFull"
        small
        @click="create"
      />
    </template>
    <NameDialog v-if="naming" :naming="naming" @close="naming = null" />
  </div>
</template>

<style scoped>
.spaces {
  gap: 0;
}
</style>
