<script setup lang="ts">
import type { Stock } from '@/content/vale/elements'
import PriceTags from '../../talk/PriceTags.vue'

/** A recipe's price tags, large. */
defineProps<{ title: string; needs: Stock }>()
</script>

<template>
  <section>
    <h3>{{ title }}</h3>
    <PriceTags class="needs" :stock="needs" to-pay />
  </section>
</template>

<style scoped src="../sheets.css" />
<style scoped>
section > .needs {
  justify-content: flex-start;
  gap: var(--s2);
  margin-bottom: var(--s3);
  --text-md: var(--text-lg);
}
.needs :deep(img) {
  width: clamp(40px, 7vh, 56px);
  height: auto;
  margin: 2px var(--s1);
}
</style>
