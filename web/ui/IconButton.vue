<script setup lang="ts">
import type { Component } from 'vue'

defineProps<{ icon: Component; label: string; small?: boolean }>()
</script>

<template>
  <button type="button" class="button quiet icon" :class="{ small }" :aria-label="label" :title="label">
    <component :is="icon" :size="small ? 16 : 18" aria-hidden="true" />
  </button>
</template>
