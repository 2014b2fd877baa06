<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import IconStar from '~icons/ph/star-bold'
import IconStarFilled from '~icons/ph/star-fill'
import ArtPicture from '@/components/art/ArtPicture.vue'
import SpeakButton from '@/components/play/SpeakButton.vue'
import type { Card } from '@/services/quests/board'
import { dayProgress } from '@/services/quests/boardSections'

/** More than this would crowd a phone, so a long day shows a count instead. */
const MOST_STARS = 7

const { board, next = undefined } = defineProps<{ board: Card[]; next?: Card }>()

const { t } = useI18n()
const progress = computed(() => dayProgress(board))
const spoken = computed(() => {
  if (next) return t('board.sayNext', { title: next.quest.title })
  return t(progress.value.total > 0 ? 'board.allDone' : 'board.empty')
})
</script>

<template>
  <header class="board-heading night">
    <ArtPicture id="crossed-swords" />
    <div class="words">
      <h1>{{ t('board.title') }}</h1>
      <span v-if="progress.total" class="stars" role="img" :aria-label="t('board.progress', progress)">
        <template v-if="progress.total <= MOST_STARS">
          <component
            :is="star <= progress.claimed ? IconStarFilled : IconStar"
            v-for="star in progress.total"
            :key="star"
            :class="{ lit: star <= progress.claimed }"
          />
        </template>
        <template v-else><IconStarFilled class="lit" />{{ t('board.progress', progress) }}</template>
      </span>
    </div>
    <SpeakButton :text="spoken" />
  </header>
</template>

<style scoped src="./BoardHeading.css" />
