<script setup lang="ts">
import { onMounted, onUnmounted, useId, useTemplateRef } from 'vue'
import SpeakButton from './SpeakButton.vue'
import { useBackGesture } from '@/components/ui/backGesture'
import { useUpdateHold } from '@/stores/updates'

/** `late` lets the scene play its moment first, and keeps a double tap from landing on a button. */
const { text = '', hue = 'grape' } = defineProps<{
  title: string
  text?: string
  /** What the speaker reads after the title and the text. */
  spoken?: string
  hue?: 'grape' | 'sun' | 'berry' | 'sky'
  late?: boolean
}>()
const emit = defineEmits<{ dismiss: [] }>()
defineSlots<{ art: () => unknown; default?: () => unknown; buttons: () => unknown }>()

useBackGesture(() => emit('dismiss'))
useUpdateHold()

const id = useId()
const plate = useTemplateRef('plate')
const opener = document.activeElement
onMounted(() => plate.value?.focus({ preventScroll: true }))
onUnmounted(() => opener instanceof HTMLElement && opener.focus({ preventScroll: true }))
</script>

<template>
  <div class="play-dialog" :class="{ late }" @keydown.esc="emit('dismiss')">
    <section ref="plate" class="plate" role="dialog" aria-modal="true" :aria-labelledby="id" tabindex="-1">
      <div class="art rayed" :style="{ '--hue': `var(--${hue})`, '--tint': `var(--${hue}-tint)` }">
        <slot name="art" />
      </div>
      <SpeakButton class="speak" :text="[title, text, spoken ?? ''].join(' ')" />
      <div class="words">
        <h2 :id="id" class="typed">{{ title }}</h2>
        <p v-if="text" class="typed">{{ text }}</p>
        <slot />
      </div>
      <div class="play-buttons"><slot name="buttons" /></div>
    </section>
  </div>
</template>

<style scoped>
.play-dialog {
  position: absolute;
  z-index: 10;
  inset: 0;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  padding: var(--s4);
  overflow-y: auto;
  background: #150a33b3;
  animation: fade var(--t-pop) var(--wait, 0s) backwards;
}
.late {
  --wait: 700ms;
}
.plate {
  position: relative;
  width: min(100%, 520px);
  margin: auto;
  padding: 8px;
  border-radius: var(--r-xl);
  outline: 0;
  background: var(--paper);
  box-shadow: var(--shadow-card);
  text-align: center;
  animation: pop 380ms var(--ease-pop) var(--wait, 0s) backwards;
}
.art {
  display: flex;
  align-items: flex-end;
  justify-content: center;
  gap: var(--s3);
  height: var(--art);
  padding-bottom: var(--s2);
  border-radius: 27px 27px var(--r-md) var(--r-md);
  --art: clamp(130px, 26vh, 250px);
}
.art > :deep(*) {
  width: calc(var(--art) * 0.78);
  min-width: 0;
}
.speak {
  position: absolute;
  top: var(--s3);
  right: var(--s3);
}
.words {
  display: grid;
  justify-items: center;
  gap: var(--s2);
  padding: var(--s3) var(--s3) var(--s4);
}
h2 {
  font-size: clamp(1.6rem, 7vw, var(--text-3xl));
}
p {
  color: var(--ink-soft);
  font: 500 clamp(1rem, 4.4vw, var(--text-lg)) / 1.25 var(--font-display);
}
.play-buttons {
  padding: 0 var(--s2) var(--s3);
}
@keyframes fade {
  from {
    opacity: 0;
  }
}
@keyframes pop {
  from {
    scale: 0;
  }
}
@media (prefers-reduced-motion: reduce) {
  .late {
    --wait: 0s;
  }
}
</style>
