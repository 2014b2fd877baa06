<script setup lang="ts">
import ArtPicture from '@/components/art/ArtPicture.vue'

defineProps<{ title: string; text: string; picture?: string }>()
</script>

<template>
  <section class="panel empty-note">
    <slot name="picture"><ArtPicture v-if="picture" :id="picture" :size="72" /></slot>
    <h2 class="heading typed">{{ title }}</h2>
    <p class="soft typed">{{ text }}</p>
    <slot />
  </section>
</template>

<style scoped>
.panel.empty-note {
  display: grid;
  justify-items: center;
  gap: var(--s2);
  padding-block: var(--s5);
  text-align: center;
}
p {
  max-width: 42ch;
}
</style>
