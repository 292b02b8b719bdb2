<script setup lang="ts">
defineProps<{ text: string }>()
defineEmits<{ retry: [] }>()
</script>

<template>
  <div class="note bad row" role="alert">
    <span class="grow">{{ text }}</span>
    <button type="button" class="button small" @click="$emit('retry')">Réessayer</button>
  </div>
</template>
