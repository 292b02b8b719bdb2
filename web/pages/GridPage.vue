<script setup lang="ts">
import { onUnmounted, shallowRef } from 'vue'
import { AppError } from '../../shared/api/errors.ts'
import GridEditor from '../editor/GridEditor.vue'
import { accessOf, closeRoom, openRoom, type Room } from '../room/room.ts'
import MessagePage from '../ui/MessagePage.vue'
import { messageOf } from '../ui/toasts.ts'

const { gridKey } = defineProps<{ gridKey: string }>()
const room = shallowRef<Room | null>(null)
const failure = shallowRef<{ text: string; unknown: boolean } | null>(null)
let left = false

async function open(): Promise<void> {
  failure.value = null
  try {
    const access = await accessOf(gridKey)
    if (left) return
    room.value = await openRoom(gridKey, access)
    if (left) closeRoom(room.value)
  } catch (error) {
    failure.value = { text: messageOf(error), unknown: error instanceof AppError && error.refusal === 'not-found' }
  }
}

void open()
onUnmounted(() => {
  left = true
  if (room.value) closeRoom(room.value)
})
</script>

<template>
  <GridEditor v-if="room" />
  <MessagePage
    v-else-if="failure"
    :title="failure.unknown ? 'Grille introuvable' : 'La grille n’a pas pu s’ouvrir'"
    :text="failure.text"
  >
    <button v-if="!failure.unknown" type="button" class="button primary" @click="open">Réessayer</button>
  </MessagePage>
  <p v-else class="opening hint" role="status">Ouverture de la grille…</p>
</template>

<style scoped>
.opening {
  margin-top: 45vh;
  text-align: center;
}
</style>
