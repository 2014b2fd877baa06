<script setup lang="ts">
import IconCheck from '~icons/ph/check-bold'
import { useFeedbackStore } from '@/stores/feedback'

defineProps<{ group: string; label: string; checked: boolean }>()
const emit = defineEmits<{ choose: [] }>()

const feedback = useFeedbackStore()

function choose(): void {
  feedback.play('tap')
  emit('choose')
}
</script>

<template>
  <span class="choice-tile">
    <input type="radio" :name="group" :checked="checked" :aria-label="label" @change="choose" />
    <span class="face" aria-hidden="true"><slot /></span>
    <IconCheck v-if="checked" class="tick" aria-hidden="true" />
  </span>
</template>

<style scoped>
.choice-tile {
  position: relative;
  display: grid;
  place-items: center;
  min-height: var(--target-kid);
  padding: 6px;
}
input {
  position: absolute;
  width: 100%;
  height: 100%;
  margin: 0;
  border: 2px solid var(--paper-edge);
  border-radius: var(--r-md);
  background: var(--white);
  appearance: none;
  cursor: pointer;
}
input:checked {
  border: 4px solid var(--grape-deep);
  background: var(--grape-tint);
}
.face {
  position: relative;
  font-size: var(--text-lg);
  pointer-events: none;
}
.tick {
  position: absolute;
  inset: -4px -4px auto auto;
  width: 24px;
  height: 24px;
  padding: 4px;
  border-radius: 50%;
  background: var(--grape-deep);
  color: var(--white);
  pointer-events: none;
}
</style>
