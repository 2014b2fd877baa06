<script setup lang="ts" generic="Part extends string">
import { useId, type Component } from 'vue'
import { useI18n } from 'vue-i18n'
import IconDice from '~icons/ph/dice-five-bold'

const { tabs } = defineProps<{ label: string; tabs: { part: Part; label: string; icon: Component }[] }>()
defineEmits<{ surprise: [] }>()
defineSlots<{ preview: () => unknown; default: () => unknown }>()
const open = defineModel<Part>({ required: true })

const { t } = useI18n()
const id = useId()

function step(event: KeyboardEvent, index: number): void {
  const moves: Record<string, number> = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }
  const to = moves[event.key]
  const tab = to === undefined ? undefined : tabs.at(to % tabs.length)
  if (!tab) return
  event.preventDefault()
  open.value = tab.part
  document.getElementById(`${id}-${tab.part}`)?.focus()
}
</script>

<template>
  <div class="part-editor">
    <div class="stage">
      <div class="preview"><slot name="preview" /></div>
      <button type="button" class="surprise" @click="$emit('surprise')">
        <IconDice aria-hidden="true" />{{ t('art.surprise') }}
      </button>
    </div>
    <div class="parts">
      <div
        class="tabs"
        role="tablist"
        :aria-label="label"
        :style="{ '--columns': Math.ceil(tabs.length / 2) }"
      >
        <button
          v-for="(tab, index) in tabs"
          :id="`${id}-${tab.part}`"
          :key="tab.part"
          type="button"
          role="tab"
          :aria-selected="tab.part === open"
          :aria-controls="`${id}-panel`"
          :tabindex="tab.part === open ? 0 : -1"
          @click="open = tab.part"
          @keydown="step($event, index)"
        >
          <component :is="tab.icon" aria-hidden="true" />{{ tab.label }}
        </button>
      </div>
      <div :id="`${id}-panel`" role="tabpanel" :aria-labelledby="`${id}-${open}`"><slot /></div>
    </div>
  </div>
</template>

<style scoped>
.part-editor {
  display: flex;
  flex-wrap: wrap;
  gap: var(--s3);
  color: var(--text, var(--ink));
}
/* Beside the parts where there is room, and above them on a phone. */
.stage {
  display: flex;
  flex: 1 1 190px;
  flex-wrap: wrap;
  gap: var(--s3);
  place-content: start center;
  align-items: center;
}
.parts {
  flex: 3 1 300px;
  min-width: 0;
}
.preview {
  flex: 1 1 104px;
  max-width: 220px;
  border-radius: var(--r-lg);
  background: radial-gradient(var(--white), var(--sky-tint) 70%);
}
button {
  display: flex;
  align-items: center;
  justify-content: center;
  min-height: var(--target-kid);
  border-radius: var(--r-sm);
  background: var(--surface, var(--white));
  color: inherit;
  font: 600 var(--text-sm) / 1.1 var(--font-display);
  cursor: pointer;
}
button svg {
  flex: none;
  font-size: var(--text-lg);
}
button:focus-visible {
  outline: 3px solid var(--text, var(--ink));
  outline-offset: 1px;
}
.surprise {
  gap: 6px;
  padding: 0 var(--s3);
  border: 2px solid var(--control-line, var(--ink-soft));
  font-size: var(--text-md);
}
.surprise:active {
  scale: 0.96;
}
.tabs {
  display: grid;
  grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
  gap: var(--s1);
  margin-bottom: var(--s2);
}
[role='tab'] {
  flex-direction: column;
  gap: 2px;
  padding: 2px;
  border: 2px solid var(--line, var(--grape-tint));
  color: var(--text-soft, var(--ink-soft));
}
[role='tab'][aria-selected='true'] {
  border-color: transparent;
  background: var(--accent, var(--grape-deep));
  color: var(--surface, var(--white));
}
</style>
