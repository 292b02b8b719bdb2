<script setup lang="ts">
import { GripVertical } from '@lucide/vue'

defineProps<{ name: string }>()
</script>

<template>
  <button type="button" class="grip" :aria-label="`Déplacer ${name}`" title="Glisser, ou déplacer avec les flèches">
    <GripVertical :size="14" aria-hidden="true" />
  </button>
</template>
