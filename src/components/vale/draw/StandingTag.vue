<script setup lang="ts">
import IconSentBack from '~icons/ph/arrow-u-up-left-bold'
import IconApproved from '~icons/ph/check-bold'
import IconWaiting from '~icons/ph/hourglass-medium-fill'
import IconDraft from '~icons/ph/pencil-fill'
import type { Standing } from '@/services/vale/drawings/standing'
import { drawWords } from './words'

const ICONS = { draft: IconDraft, waiting: IconWaiting, approved: IconApproved, 'sent-back': IconSentBack }

defineProps<{ standing: Standing }>()
</script>

<template>
  <span class="tag" :class="standing">
    <component :is="ICONS[standing]" aria-hidden="true" />{{ drawWords(`standing.${standing}`) }}
  </span>
</template>

<style scoped>
.tag {
  display: inline-flex;
  align-items: center;
  gap: var(--s1);
  padding: var(--s1) var(--s3);
  border-radius: var(--r-pill);
  background: var(--paper-2);
  font: 600 var(--text-md) / 1.2 var(--font-display);
}
.waiting {
  background: var(--grape-tint);
  color: var(--grape-deep);
}
.approved {
  background: var(--leaf-deep);
  color: var(--white);
}
.sent-back {
  background: var(--peach-tint);
  color: var(--peach-deep);
}
</style>
