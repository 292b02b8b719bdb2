<script setup lang="ts">
defineProps<{ multiple?: boolean; accept?: string }>()
const emit = defineEmits<{ files: [files: File[]] }>()

function onChange({ target }: Event): void {
  if (!(target instanceof HTMLInputElement) || !target.files?.length) return
  emit('files', [...target.files])
  // Or choosing the same file again would say nothing.
  target.value = ''
}
</script>

<template>
  <label class="button">
    <slot />
    <input class="visually-hidden" type="file" :multiple="multiple" :accept="accept" @change="onChange" />
  </label>
</template>

<style scoped>
label {
  position: relative;
}

label:has(:focus-visible) {
  outline: 2px solid var(--accent);
  outline-offset: 1px;
}
</style>
