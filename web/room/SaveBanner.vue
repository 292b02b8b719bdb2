<script setup lang="ts">
import { computed, onScopeDispose } from 'vue'
import { useRoom } from './room.ts'

const { connection, localCopy, role } = useRoom()
const { state, problem } = connection

const text = computed(() => {
  const kept = localCopy.works.value
    ? 'Vos modifications sont gardées sur cet appareil.'
    : 'Ce navigateur ne peut pas garder vos modifications : laissez cette page ouverte.'
  const cause = { saved: null, saving: null, offline: 'Connexion perdue.', error: problem.value }[state.value]
  return cause && (role === 'edit' ? `${cause} ${kept}` : cause)
})

function warnBeforeLeaving(event: Event): void {
  if (role === 'edit' && state.value !== 'saved' && !localCopy.works.value) event.preventDefault()
}
addEventListener('beforeunload', warnBeforeLeaving)
onScopeDispose(() => removeEventListener('beforeunload', warnBeforeLeaving))
</script>

<template>
  <div role="status">
    <p v-if="text" class="note" :class="state === 'error' || !localCopy.works.value ? 'bad' : 'warn'">{{ text }}</p>
  </div>
</template>

<style scoped>
.note {
  padding-block: var(--space-1);
  border-radius: 0;
  text-align: center;
}
</style>
