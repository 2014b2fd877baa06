<script setup lang="ts">
import { computed, onMounted, useTemplateRef } from 'vue'
import { useI18n } from 'vue-i18n'
import ArtPicture from '@/components/art/ArtPicture.vue'
import type { Card } from '@/services/quests/board'
import { type SectionId, sectionsOf } from '@/services/quests/boardSections'
import QuestCard from './QuestCard.vue'

const { board } = defineProps<{ board: Card[]; markedKey?: string; mark: 'next' | 'fighting' }>()
const emit = defineEmits<{ pick: [card: Card] }>()

const PICTURES: Record<SectionId, string> = {
  overdue: 'alarm-clock',
  morning: 'sunrise',
  afternoon: 'sun',
  evening: 'crescent-moon',
  any: 'sparkles',
  bounties: 'money-bag',
}

const { t } = useI18n()
const sections = computed(() => sectionsOf(board))

// A child who arrives must see the card that is marked for them, however long the board is.
const root = useTemplateRef('root')
/** Above this share of the screen's height, a card is in plain view of a child. */
const IN_VIEW = 0.62

onMounted(() => {
  const marked = root.value?.querySelector('.marked')
  if (marked && marked.getBoundingClientRect().top > innerHeight * IN_VIEW)
    marked.scrollIntoView({ block: 'nearest' })
})

const nameOf = (id: SectionId): string =>
  t(id === 'overdue' || id === 'bounties' ? `board.sections.${id}` : `parts.${id}`)
</script>

<template>
  <div ref="root" class="quest-board">
    <section v-for="{ id, cards } in sections" :key="id" :style="{ '--cards': cards.length }">
      <h2><ArtPicture :id="PICTURES[id]" />{{ nameOf(id) }}</h2>
      <ul>
        <li v-for="card in cards" :key="card.key">
          <QuestCard
            :card="card"
            :mark="card.key === markedKey ? mark : undefined"
            @click="emit('pick', card)"
          />
        </li>
      </ul>
    </section>
  </div>
</template>

<style scoped>
/* A section is as wide as its cards, so that short ones share a row. */
.quest-board {
  --columns: 2;
  --gap: 12px;
  display: grid;
  grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
  gap: var(--s4) var(--gap);
  font-size: 15px;
}
section {
  --span: min(var(--cards), var(--columns));
  display: grid;
  grid-column: span var(--span);
  grid-template: auto 1fr / minmax(0, 1fr);
  gap: var(--s2);
}
h2 {
  display: flex;
  align-items: center;
  gap: 0.35em;
  padding: 0.2em 0.8em 0.2em 0.45em;
  border-radius: var(--r-pill);
  background: var(--night);
  color: var(--white);
  font-size: 1.05em;
}
h2 img {
  width: 1.45em;
}
ul {
  display: grid;
  grid-template-columns: repeat(var(--span), minmax(0, 1fr));
  gap: calc(var(--gap) + 6px) var(--gap);
}
@media (min-width: 700px) {
  .quest-board {
    --columns: 3;
    --gap: 18px;
    font-size: clamp(15px, 2.15vmin, 18px);
  }
}
@media (min-width: 1400px) {
  .quest-board {
    --columns: 4;
  }
}
</style>
