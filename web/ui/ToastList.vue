<script setup lang="ts">
import { unbroken } from './format.ts'
import { dismiss, toasts, type Toast } from './toasts.ts'

function act(toast: Toast): void {
  dismiss(toast)
  toast.action?.run()
}
</script>

<template>
  <div class="toasts" aria-live="polite">
    <p v-for="toast in toasts" :key="toast.text" class="toast row" :class="{ failure: toast.failure }">
      <span>{{ unbroken(toast.text) }}</span>
      <button v-if="toast.action" type="button" @click="act(toast)">{{ toast.action.label }}</button>
    </p>
  </div>
</template>

<style scoped>
.toasts {
  position: fixed;
  inset: 68px var(--space-3) auto;
  z-index: 50;
  display: grid;
  gap: var(--space-2);
  justify-items: center;
  pointer-events: none;
}

.toast {
  gap: var(--space-4);
  max-width: 520px;
  padding: 10px var(--space-4);
  border-radius: var(--radius-m);
  background: var(--text);
  box-shadow: var(--shadow-m);
  color: var(--surface);
  overflow-wrap: anywhere;
}

.failure {
  background: var(--bad);
}

button {
  flex: none;
  padding: 0;
  border: 0;
  background: none;
  font-weight: 600;
  text-decoration: underline;
  cursor: pointer;
  pointer-events: auto;
}
</style>
