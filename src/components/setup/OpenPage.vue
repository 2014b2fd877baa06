<script setup lang="ts">
import GmPage from '@/components/gm/GmPage.vue'

/** A calm inner page that needs no PIN. */
defineProps<{ title: string }>()
</script>

<template>
  <div class="calm open-page">
    <GmPage :title="title" back="/"><slot /></GmPage>
  </div>
</template>

<style scoped>
.open-page {
  display: flex;
  height: 100%;
  background: var(--bg);
}
</style>
