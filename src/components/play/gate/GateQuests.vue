<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import ArtPicture from '@/components/art/ArtPicture.vue'
import { useTravel } from '@/components/hero/travel'
import PlayButton from '@/components/ui/PlayButton.vue'
import { choresBeforePlay, takesApprovals } from '@/services/hero/choresFirst'
import type { Card } from '@/services/quests/board'
import { cardsShown } from '@/services/quests/boardSections'
import { useFamilyStore } from '@/stores/family'
import { useHeroStore } from '@/stores/hero'
import { useLaunchStore } from '@/stores/launch'
import type { GateWords } from './gates'

const { words } = defineProps<{ words: GateWords }>()

const MOST_SHOWN = 3

const { t } = useI18n()
const family = useFamilyStore()
const hero = useHeroStore()
const launch = useLaunchStore()
const travel = useTravel()

const cards = computed(() => choresBeforePlay(family.state, hero.id, family.now))
const needsApprovals = computed(() => takesApprovals(family.state, hero.id, family.today))

function open({ key }: Card): void {
  launch.tappedKey = key
  travel('portal')
}
</script>

<template>
  <ul class="gate-quests">
    <li v-for="card in cardsShown(cards, MOST_SHOWN)" :key="card.key">
      <PlayButton @click="open(card)">
        <ArtPicture :id="card.quest.picture" :size="44" />
        <span class="title typed">{{ card.quest.title }}</span>
        <small v-if="card.state === 'waiting'">{{ t(`${words}.waiting`) }}</small>
      </PlayButton>
    </li>
  </ul>
  <p v-if="cards.length > MOST_SHOWN">{{ t(`${words}.more`, cards.length - MOST_SHOWN) }}</p>
  <p v-if="needsApprovals">{{ t(`${words}.takesApprovals`) }}</p>
</template>

<style scoped>
.gate-quests {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--s3);
  width: 100%;
  margin: var(--s1) 0;
  padding: 0;
  list-style: none;
}
button {
  justify-content: flex-start;
  width: 100%;
  font-size: var(--text-lg);
  text-align: start;
}
.title {
  flex: 1;
  min-width: 0;
  overflow-wrap: anywhere;
}
small,
p {
  color: var(--ink-soft);
}
</style>
