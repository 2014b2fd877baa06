<script setup lang="ts">
import { computed, onMounted, useTemplateRef } from 'vue'
import { useI18n } from 'vue-i18n'
import ArtPicture from '@/components/art/ArtPicture.vue'
import type { Card } from '@/services/quests/board'
import { sectionsOf } from '@/services/quests/boardSections'
import QuestCard from './QuestCard.vue'
import { SECTION_PICTURES, sectionWord } from './sections'

const { board } = defineProps<{ board: Card[]; markedKey?: string; mark: 'next' | 'fighting' }>()
const emit = defineEmits<{ pick: [card: Card] }>()

/** A card that starts above this share of the screen's height is in plain view. */
const IN_VIEW = 0.62

const { t } = useI18n()
const sections = computed(() => sectionsOf(board))

const root = useTemplateRef('root')

// A child who arrives must see the card that is marked for them, however long the board is.
onMounted(() => {
  const marked = root.value?.querySelector('.marked')
  if (marked && marked.getBoundingClientRect().top > innerHeight * IN_VIEW)
    marked.scrollIntoView({ block: 'nearest' })
})
</script>

<template>
  <div ref="root" class="quest-board">
    <section v-for="{ id, cards } in sections" :key="id" :style="{ '--cards': cards.length }">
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
    </section>
  </div>
</template>

<style scoped src="./QuestBoard.css" />
