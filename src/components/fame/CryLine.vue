<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import ArtPicture from '@/components/art/ArtPicture.vue'
import HeroHead from '@/components/art/HeroHead.vue'
import LevelShield from '@/components/hero/LevelShield.vue'
import type { Metal } from '@/content/badges'
import type { Cry } from '@/services/fame/crier'
import { faceOf } from '@/services/hero/roster'
import { useFamilyStore } from '@/stores/family'
import BadgeMedal from './BadgeMedal.vue'
import BossFigure from './BossFigure.vue'
import { MOST_NAMED, useCryWords } from './cryWords'

const HUES: Record<Cry['type'], string> = {
  boss: 'sun',
  level: 'grape',
  badges: 'sky',
  wins: 'leaf',
  cheers: 'berry',
  casts: 'peach',
}

const { cry } = defineProps<{ cry: Cry }>()
defineEmits<{ cry: [spoken: string] }>()

const { t } = useI18n()
const family = useFamilyStore()
const wordsOf = useCryWords()

const words = computed(() => wordsOf(cry))
const pictures = computed((): { picture: string; metal?: Metal }[] => {
  if (cry.type === 'wins') return cry.quests
  if (cry.type === 'badges') return cry.badges
  if (cry.type === 'casts') return cry.powers
  return cry.type === 'level' ? [] : [{ picture: cry.type === 'boss' ? 'trophy' : 'red-heart' }]
})
</script>

<template>
  <button
    class="cry-line"
    type="button"
    :style="{ background: `var(--${HUES[cry.type]}-tint)` }"
    data-testid="cry"
    @click="$emit('cry', words.spoken)"
  >
    <span class="faces" :class="{ many: cry.heroIds.length > 1 }">
      <BossFigure v-if="cry.type === 'boss'" :boss="{ id: cry.boss, state: 'beaten' }" />
      <HeroHead v-for="id in cry.heroIds" :key="id" :face="faceOf(family.state, id)" />
    </span>
    <span class="words typed">
      {{ words.headline }}
      <small v-for="note in words.notes" :key="note" class="typed">{{ note }}</small>
    </span>
    <span class="pictures" :class="{ row: pictures.length > 1 }" aria-hidden="true">
      <LevelShield v-if="cry.type === 'level'" class="shield" :level="cry.level" />
      <template v-for="({ picture, metal }, index) in pictures.slice(0, MOST_NAMED)" :key="index">
        <BadgeMedal v-if="metal" :picture="picture" :metal="metal" />
        <ArtPicture v-else :id="picture" />
      </template>
      <span v-if="pictures.length > MOST_NAMED">{{ t('crier.more', pictures.length - MOST_NAMED) }}</span>
    </span>
  </button>
</template>

<style scoped>
.cry-line {
  display: grid;
  grid-template-columns: 3.4em minmax(0, 1fr) auto;
  align-items: center;
  gap: 0 var(--s2);
  width: 100%;
  min-height: var(--target-kid);
  padding: 6px var(--s2);
  border-radius: var(--r-md);
  font-size: clamp(1.05rem, 2.6vmin, 1.35rem);
  text-align: start;
  transition: scale var(--t-press);
}
.cry-line:active {
  scale: 0.98;
}
.faces {
  display: flex;
  flex-wrap: wrap;
  grid-row: span 2;
  justify-content: center;
}
.faces > * {
  width: 100%;
}
.many > * {
  width: 64%;
  margin: -10% -8%;
}
.words {
  grid-row: span 2;
}
.words:has(+ .row) {
  grid-row: auto;
}
small {
  display: block;
  color: var(--berry-deep);
  font-size: 0.9em;
  font-weight: 500;
}
.pictures {
  display: flex;
  grid-area: 1 / 3 / span 2;
  align-items: center;
  gap: 4px;
}
.pictures > * {
  flex: 0 1 auto;
  width: 2.4em;
  min-width: 0;
}
.row {
  grid-area: 2 / 2 / auto / span 2;
  margin-top: 4px;
}
.row > * {
  width: 1.9em;
}
.pictures > .shield {
  width: 3.8em;
  font-size: 0.7em;
}
</style>
