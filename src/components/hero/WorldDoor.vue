<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import { useFeedbackStore } from '@/stores/feedback'
import PlaceIcon from './PlaceIcon.vue'
import { useTravel } from './travel'

/** A quiet door has no sign, and still opens. */
defineProps<{ quiet: boolean }>()

const { t } = useI18n()
const feedback = useFeedbackStore()
const travel = useTravel()

function go(): void {
  feedback.play('run')
  travel('world')
}
</script>

<template>
  <button class="world-door" type="button" :aria-label="t('places.world')" @click="go">
    <span v-if="!quiet"><PlaceIcon place="world" />{{ t('places.world') }}</span>
  </button>
</template>

<style scoped>
/* It lies over the portal's arch, so that all of the arch is the target. */
.world-door {
  position: relative;
  border-radius: var(--r-md);
}
span {
  position: absolute;
  top: -0.4em;
  left: 50%;
  display: flex;
  align-items: center;
  gap: 0.2em;
  padding: 0.1em 0.5em 0.1em 0.3em;
  border: 2px solid var(--ink);
  background: var(--paper);
  box-shadow: 0 3px 0 var(--ink);
  color: var(--ink);
  border-radius: var(--r-pill);
  translate: -50%;
}
img {
  width: 1.5em;
}
@media (min-width: 700px) {
  span {
    font-size: 1.35em;
  }
}
</style>
