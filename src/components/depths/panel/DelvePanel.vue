<script setup lang="ts">
import { nextTick, onMounted, onUnmounted, ref, shallowRef, useId, useTemplateRef, watch } from 'vue'
import { useBackGesture } from '@/components/ui/backGesture'
import { useDelve } from '../session'
import { useLines } from '@/components/play/lines'
import { type Hue, type Tab, tinted } from './looks'
import { isLetdown, type News, newsOf } from './news'
import NewsStrip from './NewsStrip.vue'
import PanelHead from './PanelHead.vue'
import PanelTabs from './PanelTabs.vue'

const GLAD_MS = 1800

/** A place in town, or the sheet. It tells the result of each move that is made while it is open. */
const { tabs = [] } = defineProps<{ title: string; text: string; hue: Hue; tabs?: Tab[] }>()
const tab = defineModel<string>('tab')
const emit = defineEmits<{ close: [] }>()
defineSlots<{ figure: (props: { isGlad: boolean }) => unknown; default: () => unknown }>()

const id = useId()
const lines = useLines()
const body = useTemplateRef('body')
const news = shallowRef<News & { key: number }>()
const announced = ref('')
const isGlad = ref(false)
let gladTimer: ReturnType<typeof setTimeout> | undefined

/** A button that is sold, worn or stored takes the focus away with it. */
async function keepFocus(): Promise<void> {
  await nextTick()
  if (document.activeElement === document.body) body.value?.focus({ preventScroll: true })
}

useDelve().onPlayed((played) => {
  news.value = { ...newsOf(played), key: played.game.run.logged }
  announced.value = played.lines.map(lines.text).join(' ')
  void keepFocus()
})

function react(): void {
  isGlad.value = Boolean(news.value && !isLetdown(news.value))
  clearTimeout(gladTimer)
  gladTimer = setTimeout(() => (isGlad.value = false), GLAD_MS)
}

function clearNews(): void {
  news.value = undefined
  void keepFocus()
}

watch(tab, () => {
  clearNews()
  if (body.value) body.value.scrollTop = 0
})

useBackGesture(() => emit('close'))
const opener = document.activeElement
onMounted(() => body.value?.focus({ preventScroll: true }))
onUnmounted(() => {
  clearTimeout(gladTimer)
  if (opener instanceof HTMLElement) opener.focus({ preventScroll: true })
})
</script>

<template>
  <div class="delve-panel" lang="en" data-one-tap @keydown.esc="emit('close')">
    <section class="plate" role="dialog" aria-modal="true" :aria-label="title" :style="tinted(hue)">
      <PanelHead :title="title" :text="text" @close="emit('close')">
        <slot name="figure" :is-glad="isGlad" />
      </PanelHead>
      <PanelTabs v-if="tabs.length" v-model="tab" :tabs="tabs" :panel-id="id" />
      <div
        :id="id"
        ref="body"
        class="body"
        :role="tabs.length ? 'tabpanel' : 'group'"
        :aria-label="tabs.find((each) => each.id === tab)?.label ?? title"
        tabindex="0"
      >
        <slot />
      </div>
      <NewsStrip v-if="news" :key="news.key" :news="news" @told="react" @close="clearNews" />
      <p class="visually-hidden" role="status">{{ announced }}</p>
    </section>
  </div>
</template>

<style scoped>
.delve-panel {
  position: absolute;
  z-index: 10;
  inset: 0;
  display: flex;
  justify-content: center;
  padding: calc(var(--safe-top) + var(--edge)) var(--edge) calc(var(--safe-bottom) + var(--edge));
  background: #150a33b3;
  user-select: none;
  -webkit-user-select: none;
  --edge: var(--s1);
}
.paired .delve-panel {
  padding-top: calc(var(--safe-top) + var(--mark-room));
}
.plate {
  position: relative;
  display: flex;
  flex-direction: column;
  width: min(100%, 1040px);
  overflow: hidden;
  border-radius: var(--r-lg);
  background: var(--wash);
  color: var(--ink);
  animation: open var(--t-pop) var(--ease-pop);
  --wash: color-mix(in srgb, var(--tint) 70%, var(--paper));
}
.body {
  position: relative;
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: 1.1em;
  min-height: 0;
  padding: 0.7em 0.6em 1.2em;
  overflow-y: auto;
  background: radial-gradient(#fff9 3px, #0000 4px) 0 0 / 28px 28px;
  outline-offset: -4px;
  overscroll-behavior: contain;
}
@media (min-width: 760px) and (min-height: 600px) {
  .delve-panel {
    font-size: 1.2rem;
    --edge: var(--s5);
  }
}
@keyframes open {
  from {
    scale: 0.85;
    opacity: 0;
  }
}
</style>
