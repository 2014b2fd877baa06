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

<style scoped>
.quest-card {
  position: relative;
  display: flex;
  flex-direction: column;
  align-items: stretch;
  width: 100%;
  height: 100%;
  padding: 6px;
  border-radius: var(--r-lg);
  background: var(--paper);
  box-shadow: var(--shadow-card);
  text-align: start;
  transition: translate var(--t-press);
}
.quest-card:active {
  translate: 0 4px;
}
.marked {
  box-shadow: var(--glow-next);
}
.title {
  display: -webkit-box;
  margin: 0.3em 0.35em 0;
  overflow: hidden;
  font-size: 1.3em;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 3;
}
.detail {
  margin: 0.15em 0.55em 0.45em;
  color: var(--ink-soft);
  font: 500 max(0.78em, 12px) / 1.2 var(--font-body);
}
.firm {
  color: var(--berry-deep);
}
.foot {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 0.25em;
  min-height: 2.2em;
  margin: auto 0.25em 0.35em;
}
.go {
  position: relative;
  display: flex;
  flex: none;
  align-items: center;
  gap: 0.15em;
  padding: 0.35em 0.5em;
  border-radius: 0.7em;
  background: var(--action);
  box-shadow: var(--shadow-action);
  font-size: 1.15em;
}
.state {
  justify-content: center;
  padding: 0.15em 0.4em;
  border-radius: var(--r-sm);
}
.waiting {
  background: var(--grape-tint);
  color: var(--waiting);
}
.done {
  background: var(--done);
  color: var(--white);
}
.tag {
  position: absolute;
  top: -4px;
  left: -4px;
  padding: 0.2em 0.7em;
  border: 3px solid var(--white);
  border-radius: var(--r-pill);
  background: var(--berry-deep);
  color: var(--white);
}
/* A narrow card keeps its rewards on one line, and its sword alone says "Go!". */
@media (max-width: 559px) {
  .go span {
    position: absolute;
    opacity: 0;
    right: 0;
  }
  .go {
    padding-inline: 0.35em;
  }
}
</style>
