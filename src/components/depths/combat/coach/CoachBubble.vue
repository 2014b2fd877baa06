<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import ArtPicture from '@/components/art/ArtPicture.vue'
import SpeakButton from '@/components/play/SpeakButton.vue'
import { useLines } from '@/components/play/lines'
import type { Lesson } from './lessons'

defineProps<{ lesson: Lesson }>()
const emit = defineEmits<{ next: []; skip: [] }>()

const { t } = useI18n()
const { text } = useLines()
</script>

<template>
  <div class="coach-bubble" data-testid="coach" :data-lesson="lesson.line.key.split('.').pop()">
    <ArtPicture id="owl" class="coach" />
    <p>{{ text(lesson.line) }}</p>
    <SpeakButton class="speak" :text="text(lesson.line)" />
    <button v-if="!lesson.pointAt" class="next" type="button" data-testid="coach-next" @click="emit('next')">
      {{ t('depthsCombat.coach.next') }}
    </button>
    <button v-else type="button" data-testid="coach-skip" @click="emit('skip')">
      {{ t('depthsCombat.coach.skip') }}
    </button>
  </div>
</template>

<style scoped>
.coach-bubble {
  display: flex;
  align-items: center;
  gap: 2px;
  padding: 0.3em 0.3em 0.3em 0.7em;
  border: 3px solid var(--sky);
  border-radius: 1.2em;
  background: var(--white);
  color: var(--ink);
  animation: rise var(--t-pop) var(--ease-pop);
}
.coach {
  width: 2.4em;
  margin-inline-end: 0.4em;
}
/* A phone needs the width for the words. */
@media (max-width: 699px), (max-height: 599px) {
  .coach {
    display: none;
  }
}
p {
  flex: 1;
  font-size: 0.94em;
  font-weight: 500;
}
.coach-bubble .speak {
  width: 52px;
}
button:not(.speak) {
  width: 3.4em;
  min-height: 3.4em;
  border-radius: 1em;
  background: var(--grape-tint);
  font-size: 0.94em;
  line-height: 1;
}
button.next {
  background: var(--action);
  box-shadow: inset 0 -4px 0 var(--sun-lip);
}
.coach-bubble :focus-visible {
  outline-color: var(--ink);
}
@keyframes rise {
  from {
    scale: 0.85;
    opacity: 0;
  }
}
</style>
