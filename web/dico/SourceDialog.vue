<script setup lang="ts">
import { shallowRef } from 'vue'
import AppDialog from '../ui/AppDialog.vue'
import { useAttempt } from '../ui/attempt.ts'
import type { Send } from './players.ts'

const { send } = defineProps<{ send: Send }>()
const emit = defineEmits<{ close: [] }>()
const link = shallowRef('')
const { attempt, busy, problem } = useAttempt()

async function choose(gridKey: string | null): Promise<void> {
  if (await attempt(() => send('source', { gridKey }))) emit('close')
}

function chooseLink(): void {
  const key = /[0-9a-f]{32}/.exec(link.value)?.[0]
  if (key) void choose(key)
  else problem.value = 'Ce n’est pas le lien d’une grille : copiez-le depuis son bouton Partager.'
}
</script>

<template>
  <AppDialog title="Avec quels mots ?" @close="emit('close')">
    <button class="button large" :disabled="busy" @click="choose(null)">Les mots rares du jeu</button>
    <p class="hint">Ou ceux des dictionnaires chargés dans une grille. Les autres joueurs ne voient pas son lien.</p>
    <form class="stack" @submit.prevent="chooseLink">
      <label class="label">
        Lien de la grille
        <input v-model="link" class="field" inputmode="url" autocomplete="off" spellcheck="false" />
      </label>
      <p v-if="problem" class="note bad" role="alert">{{ problem }}</p>
      <button class="button primary large" :disabled="busy">Jouer avec ses mots</button>
    </form>
  </AppDialog>
</template>
