<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import ArtPicture from '@/components/art/ArtPicture.vue'
import { useTravel } from '@/components/hero/travel'
import PlayNote from '@/components/play/PlayNote.vue'
import QuestCard from '@/components/quest/QuestCard.vue'
import AppSheet from '@/components/ui/AppSheet.vue'
import PlayButton from '@/components/ui/PlayButton.vue'
import type { Card } from '@/services/quests/board'
import { overdueCards } from '@/services/quests/boardSections'
import { useHeroStore } from '@/stores/hero'

/** The Lantern at the portal. It is free, and writes nothing. */
const emit = defineEmits<{ close: []; pick: [card: Card] }>()

const { t } = useI18n()
const hero = useHeroStore()
const travel = useTravel()
const overdue = computed(() => overdueCards(hero.board))

function changeHands(): void {
  emit('close')
  travel('goods')
}
</script>

<template>
  <AppSheet :label="t('tools.lantern')" mood="play" @close="emit('close')">
    <h2><ArtPicture id="lantern" :size="64" />{{ t('lantern.title') }}</h2>
    <ul v-if="overdue.length">
      <li v-for="card in overdue" :key="card.key"><QuestCard :card="card" @click="emit('pick', card)" /></li>
    </ul>
    <PlayNote v-else class="none" picture="glowing-star" :text="t('lantern.none')" />
    <template #footer>
      <div class="play-buttons">
        <PlayButton picture="backpack" @click="changeHands">{{ t('toolCard.change') }}</PlayButton>
      </div>
    </template>
  </AppSheet>
</template>

<style scoped>
h2 {
  display: flex;
  align-items: center;
  gap: var(--s2);
  margin: calc(-1 * var(--s3)) 60px var(--s3) 0;
  font-size: clamp(var(--text-lg), 4.5vw, 1.75rem);
}
ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(max(150px, 30%), 1fr));
  gap: var(--s4) var(--s3);
  font-size: 15px;
}
.none {
  background: var(--sun-tint);
  box-shadow: none;
}
</style>
