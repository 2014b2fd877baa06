<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { useTravel } from '@/components/hero/travel'
import PlayNote from '@/components/play/PlayNote.vue'
import SheetTitle from '@/components/play/SheetTitle.vue'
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
const spoken = computed(() => {
  const titles = overdue.value.map(({ quest }) => quest.title)
  return titles.length > 0 ? [t('lantern.title'), ...titles].join('. ') : t('lantern.none')
})

function changeHands(): void {
  emit('close')
  travel('goods')
}
</script>

<template>
  <AppSheet :label="t('tools.lantern')" mood="play" @close="emit('close')">
    <SheetTitle picture="lantern" :title="t('lantern.title')" :spoken="spoken" />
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
