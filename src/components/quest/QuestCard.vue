<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import IconCheck from '~icons/ph/check-fat-fill'
import IconSword from '~icons/ph/sword-bold'
import ArtPicture from '@/components/art/ArtPicture.vue'
import RewardChips from '@/components/play/RewardChips.vue'
import type { Card } from '@/services/quests/board'
import { useCardFacts } from './cardFacts'
import QuestArt from './QuestArt.vue'

/** `mark` is set on the one card that is to be tapped next. */
const { card } = defineProps<{ card: Card; mark?: 'next' | 'fighting' }>()

const { t } = useI18n()
const facts = useCardFacts(() => card)
const isRedo = computed(() => card.state === 'open' && !!card.sentBack)
</script>

<template>
  <button
    class="quest-card"
    :class="{ marked: mark }"
    type="button"
    data-testid="quest-card"
    :data-state="card.state"
  >
    <QuestArt
      :picture="card.quest.picture"
      :look="facts.beast.look"
      :pose="mark && !facts.grudges ? 'idle' : facts.pose"
      :grudges="facts.grudges"
    />
    <span class="title typed">{{ card.quest.title }}</span>
    <span class="detail typed" :class="{ firm: facts.details.length }">
      {{ facts.details.join(' · ') || facts.beast.name }}
    </span>
    <span v-if="card.state === 'open'" class="foot">
      <RewardChips :reward="card.reward" :only="['xp', 'gp']" />
      <span class="go"
        ><IconSword aria-hidden="true" /><span>{{ t('card.go') }}</span></span
      >
    </span>
    <span v-else-if="card.state === 'waiting'" class="foot state waiting typed">
      <ArtPicture id="hourglass-not-done" :size="22" />
      {{ card.takenBySibling ? t('card.sibling', { name: facts.claimant }) : t('card.checking') }}
    </span>
    <span v-else class="foot state done">
      <IconCheck aria-hidden="true" />{{ t('card.beaten') }}
      <template v-if="card.reward.xp">
        {{ t('play.gain', { amount: t('amounts.xp', { n: card.reward.xp }) }) }}
      </template>
    </span>
    <span v-if="isRedo || mark" class="tag">{{ t(isRedo ? 'card.again' : `card.${mark}`) }}</span>
  </button>
</template>

<style scoped src="./QuestCard.css" />
