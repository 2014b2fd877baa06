<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import ArtPicture from '@/components/art/ArtPicture.vue'
import PlayButton from '@/components/ui/PlayButton.vue'
import type { PictureId } from '@/content/pictures'
import { useLines } from '@/components/play/lines'
import CoachPointer from '../coach/CoachPointer.vue'
import type { Nudge } from '../sheets/tray'
import type { Prompt } from './prompts'

const PICTURES: Partial<Record<Prompt['does'], PictureId>> = {
  roll: 'game-die',
  miss: 'wind-face',
  strike: 'collision',
  best: 'magic-wand',
}

const { prompt } = defineProps<{
  prompt: Prompt
  nudge?: Nudge
  isPointed: boolean
}>()
const emit = defineEmits<{ act: []; open: [sheet: 'tray' | 'foe'] }>()

const { t } = useI18n()
const { text } = useLines()
const picture = computed(() => PICTURES[prompt.does])
</script>

<template>
  <div class="fight-dock">
    <PlayButton class="small" :class="{ news: nudge }" data-testid="open-tray" @click="emit('open', 'tray')">
      <ArtPicture :id="nudge?.picture ?? 'health-potion'" />
      {{ t(`depthsCombat.dock.${nudge?.says ?? 'tray'}`) }}
    </PlayButton>
    <PlayButton class="small" data-testid="open-foe" @click="emit('open', 'foe')">
      <ArtPicture id="magnifying-glass-tilted-left" />{{ t('depthsCombat.dock.look') }}
    </PlayButton>
    <!-- One button all through, so that it keeps the keyboard's focus from round to round. -->
    <PlayButton
      class="main"
      :tone="picture ? 'action' : 'night'"
      :picture="picture"
      :aria-disabled="prompt.does === 'hint'"
      :data-testid="`fight-${prompt.does}`"
      :data-does="prompt.does"
      @click="emit('act')"
    >
      {{ text(prompt.line) }}
      <CoachPointer v-if="isPointed" />
    </PlayButton>
  </div>
</template>

<style scoped>
.fight-dock {
  display: grid;
  grid-template: 4em / 4em 4em minmax(0, 1fr);
  gap: 6px;
  padding-bottom: 4px;
}
.fight-dock .small {
  flex-direction: column;
  gap: 0;
  padding: 0;
  font-size: 0.9em;
}
.small img {
  width: 2.3em;
}
.fight-dock .news {
  background: var(--leaf-tint);
  box-shadow:
    inset 0 0 0 3px var(--leaf),
    0 5px 0 var(--leaf-deep);
}
.fight-dock .main {
  position: relative;
  padding-inline: 0.5em;
  font-size: 1.05em;
}
.main[data-does='roll'] {
  font-size: 1.9em;
}
.main[data-does='roll'] :deep(.picture) {
  width: 1.4em;
}
.main[data-does='hint'] {
  border-style: dashed;
  box-shadow: none;
  font-size: 0.95em;
  font-weight: 500;
  cursor: default;
}
</style>
