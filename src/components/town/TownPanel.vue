<script setup lang="ts">
import { useId } from 'vue'
import ArtPicture from '@/components/art/ArtPicture.vue'

defineProps<{ picture: string; title: string }>()

const id = useId()
</script>

<template>
  <section class="town-panel night" :aria-labelledby="id">
    <h2 :id="id"><ArtPicture :id="picture" />{{ title }}</h2>
    <slot />
  </section>
</template>

<style scoped>
.town-panel {
  display: flex;
  flex-direction: column;
  gap: var(--s3);
  padding: var(--s3) var(--s2) var(--s4);
  border-radius: var(--r-lg);
}
h2 {
  display: flex;
  align-items: center;
  gap: var(--s2);
  margin-inline: var(--s1);
  font-size: clamp(var(--text-lg), 3vmin, var(--text-xl));
}
h2 img {
  width: 1.5em;
}
@media (min-width: 560px) {
  .town-panel {
    padding-inline: var(--s3);
  }
}
</style>
