<script setup lang="ts">
import { computed, onMounted, reactive, useTemplateRef, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import ArtPicture from '@/components/art/ArtPicture.vue'
import { isStill } from '@/components/ui/motion'
import PlayButton from '@/components/ui/PlayButton.vue'
import type { Card } from '@/services/quests/board'
import { cardsShown, type SectionId, sectionsOf } from '@/services/quests/boardSections'
import QuestCard from './QuestCard.vue'
import { SECTION_PICTURES, sectionWord } from './sections'

const { board, markedKey } = defineProps<{ board: Card[]; markedKey?: string; mark: 'next' | 'fighting' }>()
const emit = defineEmits<{ pick: [card: Card] }>()

/** A card that starts above this share of the screen's height is in plain view. */
const IN_VIEW = 0.62
/** Each card has a beast of its own, and a tablet can't draw hundreds. */
const CARDS_AT_ONCE = 48

const { t } = useI18n()
const most = reactive(new Map<SectionId, number>())
const sections = computed(() =>
  sectionsOf(board).map(({ id, cards }) => {
    const shown = cardsShown(cards, most.get(id) ?? CARDS_AT_ONCE, markedKey)
    return { id, cards: shown, left: cards.length - shown.length }
  }),
)

const root = useTemplateRef('root')

/** A child must see the card that is marked for them, however long the board is. */
function showMarked(behavior: ScrollBehavior): void {
  const marked = root.value?.querySelector('.marked')
  if (marked && marked.getBoundingClientRect().top > innerHeight * IN_VIEW)
    marked.scrollIntoView({ block: 'nearest', behavior })
}

onMounted(() => showMarked('instant'))
watch(
  () => markedKey,
  () => requestAnimationFrame(() => showMarked(isStill() ? 'instant' : 'smooth')),
)
</script>

<template>
  <div ref="root" class="quest-board">
    <section v-for="{ id, cards, left } in sections" :key="id" :style="{ '--cards': cards.length }">
      <h2><ArtPicture :id="SECTION_PICTURES[id]" />{{ t(sectionWord(id)) }}</h2>
      <ul>
        <li v-for="card in cards" :key="card.key">
          <QuestCard
            :card="card"
            :mark="card.key === markedKey ? mark : undefined"
            @click="emit('pick', card)"
          />
        </li>
      </ul>
      <PlayButton v-if="left > 0" picture="scroll" @click="most.set(id, cards.length + CARDS_AT_ONCE)">
        {{ t('card.more') }}
      </PlayButton>
    </section>
  </div>
</template>

<style scoped src="./QuestBoard.css" />
