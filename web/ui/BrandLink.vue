<script setup lang="ts">
defineProps<{ compact?: boolean }>()
</script>

<template>
  <RouterLink to="/" class="brand row" aria-label="Fléchette, accueil">
    <img src="/icon.svg" alt="" width="28" height="28" />
    <span v-if="!compact">Fléchette</span>
  </RouterLink>
</template>

<style scoped>
.brand {
  flex: none;
  gap: 10px;
  border-radius: var(--radius-s);
  color: var(--text);
  font: 600 1.25rem var(--font-display);
  text-decoration: none;
}
</style>
