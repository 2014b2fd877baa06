<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import ShapeArt from '@/components/art/town/ShapeArt.vue'
import { valeArch } from '@/components/art/town/valeArch'
import { useTravel } from '@/components/hero/travel'
import { useFeedbackStore } from '@/stores/feedback'

const ARCH = valeArch(false)

const { t } = useI18n()
const feedback = useFeedbackStore()
const travel = useTravel()

function go(): void {
  feedback.play('tap')
  travel('vale')
}
</script>

<template>
  <button class="vale-way" type="button" :aria-label="t('little.vale')" @click="go">
    <ShapeArt :shapes="ARCH" />
  </button>
</template>

<style scoped>
.vale-way {
  flex: none;
  width: calc(var(--go) + var(--s3));
  padding: var(--s1);
  border-radius: 26%;
  background: var(--action);
  box-shadow: var(--shadow-action);
}
svg {
  display: block;
}
</style>
