<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import { useFormats } from '@/components/ui/format'
import type { Contents } from '@/stores/backup'

defineProps<{ label: string; contents: Contents }>()

const { t, n } = useI18n()
const formats = useFormats()
</script>

<template>
  <section class="summary" :aria-label="label">
    <p class="soft">{{ label }}</p>
    <h3 class="heading typed">{{ contents.familyName }}</h3>
    <p class="typed">{{ formats.list(contents.heroNames) }}</p>
    <p>
      {{ t('backup.counts.quests', { n: n(contents.quests) }, contents.quests) }} ·
      {{ t('backup.counts.claims', { n: n(contents.claims) }, contents.claims) }}
    </p>
  </section>
</template>

<style scoped>
.summary {
  padding: var(--s3);
  border: 2px solid var(--line);
  border-radius: var(--r-md);
}
</style>
