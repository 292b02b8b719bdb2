<script setup lang="ts">
import { Link } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import type { Site } from '../../shared/api/grids.ts'
import { call } from '../api.ts'
import AppDialog from '../ui/AppDialog.vue'
import { copyText } from '../ui/clipboard.ts'
import { isNarrow } from '../ui/screen.ts'
import { useRoom } from './room.ts'
import { shareAddress } from './share-address.ts'

const { key } = useRoom()
const site = shallowRef<Site | null>(null)
const open = shallowRef(false)
const copied = shallowRef(false)
const address = computed(() => shareAddress(location.origin, site.value))
const link = computed(() => `${address.value.origin}/g/${key}`)

// Asked ahead, as browsers let a page copy only right after a click. Offline, the page's own address serves.
call<Site>('/site').then(
  (answer) => (site.value = answer),
  () => {},
)

async function share(): Promise<void> {
  copied.value = await copyText(link.value)
  open.value = true
}
</script>

<template>
  <button type="button" class="button primary" :class="{ icon: isNarrow }" aria-label="Partager" @click="share">
    <Link :size="16" aria-hidden="true" />
    <template v-if="!isNarrow">Partager</template>
  </button>
  <AppDialog v-if="open" title="Partager la grille" @close="open = false">
    <p class="note" :class="copied ? 'good' : 'warn'" role="status">
      {{ copied ? 'Lien copié.' : 'Le navigateur n’a pas permis la copie : copiez ce lien vous-même.' }}
    </p>
    <label class="label">
      Qui a ce lien peut modifier la grille
      <input class="field" :value="link" readonly @focus="($event.target as HTMLInputElement).select()" />
    </label>
    <div v-if="address.reach === 'this-computer'" class="note warn stack tight">
      <strong>Ce lien ne fonctionne que sur cet ordinateur.</strong>
      <p>Pour l’ouvrir à votre réseau local, relancez le serveur avec <code>--host 0.0.0.0</code>.</p>
      <p>S’il a une adresse publique, indiquez-la avec <code>--public-url https://…</code>.</p>
    </div>
    <p v-else-if="address.reach === 'local-network'" class="hint">
      Ce lien fonctionne sur votre réseau local. Pour une adresse publique, lancez le serveur avec
      <code>--public-url</code>.
    </p>
  </AppDialog>
</template>

<style scoped>
code {
  white-space: nowrap;
}
</style>
