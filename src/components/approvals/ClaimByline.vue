<script setup lang="ts">
import RowByline from '@/components/gm/parts/RowByline.vue'
import { useGmWords } from '@/components/gm/parts/words'
import type { ClaimView } from '@/services/gm/approvals'
import { useClaimWords } from './claimWords'

defineProps<{ view: ClaimView }>()

const claimWords = useClaimWords()
const words = useGmWords()
</script>

<template>
  <RowByline :who="words.heroes(view.payees)" :when="claimWords.when(view)" />
</template>
