<script setup lang="ts">
import { useI18n } from 'vue-i18n'

defineProps<{ phrase: string }>()
const { t } = useI18n()
</script>

<template>
  <ol data-testid="recovery-phrase" :aria-label="t('gm.phrase.name')" translate="no">
    <li v-for="(word, index) in phrase.split(' ')" :key="index">{{ word }}</li>
  </ol>
  <p class="soft">{{ t('gm.phrase.keep') }}</p>
</template>

<style scoped>
ol {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: var(--s2);
  counter-reset: word;
}
li {
  padding: var(--s4) var(--s3);
  border-radius: var(--r-md);
  background: var(--warn-tint);
  font: 500 var(--text-lg) var(--font-body);
  white-space: nowrap;
  counter-increment: word;
}
li::before {
  margin-right: var(--s2);
  color: var(--warn);
  font-size: var(--text-sm);
  content: counter(word);
}
</style>
