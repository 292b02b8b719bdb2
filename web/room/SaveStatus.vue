<script setup lang="ts">
import { Check, CloudOff, LoaderCircle, TriangleAlert } from '@lucide/vue'
import type { SaveState } from './connection.ts'

defineProps<{ state: SaveState }>()

const STATES = {
  saved: { icon: Check, text: 'Enregistré', help: 'Toutes vos modifications sont sur le disque du serveur.' },
  saving: {
    icon: LoaderCircle,
    text: 'Envoi…',
    help: 'Le serveur n’a pas encore confirmé vos dernières modifications.',
  },
  offline: { icon: CloudOff, text: 'Hors ligne', help: 'Vos modifications partiront au retour de la connexion.' },
  error: { icon: TriangleAlert, text: 'Non enregistré', help: 'Le serveur n’enregistre pas vos modifications.' },
} as const
</script>

<template>
  <p class="save row" :class="state" :data-sync="state" :title="STATES[state].help">
    <component :is="STATES[state].icon" :size="15" aria-hidden="true" />
    <span>{{ STATES[state].text }}</span>
  </p>
</template>

<style scoped>
.save {
  flex: none;
  gap: 5px;
  min-width: 88px;
  color: var(--muted);
  font-size: var(--text-xs);
}

.saved svg {
  color: var(--good);
}

.offline {
  color: var(--warn);
  font-weight: 600;
}

.error {
  color: var(--bad);
  font-weight: 600;
}
</style>
