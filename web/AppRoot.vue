<script setup lang="ts">
import ToastList from './ui/ToastList.vue'
</script>

<template>
  <RouterView v-slot="{ Component, route }">
    <component :is="Component" :key="route.params.key" />
  </RouterView>
  <ToastList />
</template>
