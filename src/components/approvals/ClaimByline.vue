<script setup lang="ts">
import { useGmWords } from '@/components/gm/parts/words'
import type { ClaimView } from '@/services/gm/approvals'
import { useClaimWords } from './claimWords'

defineProps<{ view: ClaimView }>()

const claimWords = useClaimWords()
const words = useGmWords()
</script>

<template>
  <span class="byline">
    <bdi>{{ words.heroes(view.payees) }}</bdi> <span>{{ claimWords.when(view) }}</span>
  </span>
</template>

<style scoped>
.byline {
  display: flex;
  flex-wrap: wrap;
  column-gap: 6px;
  max-width: 100%;
}
bdi {
  color: var(--text);
}
</style>
