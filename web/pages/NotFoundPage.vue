<script setup lang="ts">
import MessagePage from '../ui/MessagePage.vue'
</script>

<template>
  <MessagePage title="Page introuvable" text="Cette adresse ne mène à aucune page. Le lien est peut-être incomplet." />
</template>
