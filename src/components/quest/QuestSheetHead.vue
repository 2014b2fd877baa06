<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import IconStar from '~icons/ph/star-fill'
import RewardChips from '@/components/play/RewardChips.vue'
import SpeakButton from '@/components/play/SpeakButton.vue'
import type { Card } from '@/services/quests/board'
import type { CardFacts } from './cardFacts'
import QuestArt from './QuestArt.vue'

defineProps<{ card: Card; facts: CardFacts; spoken: string }>()

const { t } = useI18n()
</script>

<template>
  <header class="head">
    <QuestArt
      class="art"
      :picture="card.quest.picture"
      :look="facts.beast.look"
      :pose="facts.pose === 'still' ? 'idle' : facts.pose"
      :grudges="facts.grudges"
    />
    <div class="words">
      <h2 class="typed">{{ card.quest.title }}</h2>
      <p class="about typed">
        <span class="stars" role="img" :aria-label="t('card.stars', card.quest.stars)">
          <IconStar v-for="star in card.quest.stars" :key="star" />
        </span>
        {{ [facts.beast.name, ...facts.details].join(' · ') }}
      </p>
      <RewardChips class="reward" :reward="card.reward" />
    </div>
    <SpeakButton class="speak" :text="spoken" />
  </header>
</template>

<style scoped>
.head {
  display: grid;
  grid-template: 'art art' 'words speak' / minmax(0, 1fr) auto;
  align-items: end;
  gap: var(--s2) var(--s4);
}
.art {
  grid-area: art;
  width: min(25vh, 230px);
}
.words {
  display: grid;
  grid-area: words;
  gap: 6px;
}
.speak {
  grid-area: speak;
}
h2 {
  font-size: clamp(var(--text-xl), 5vw, var(--text-2xl));
}
.about {
  color: var(--ink-soft);
  font: 500 var(--text-sm) / 1.3 var(--font-body);
}
.stars {
  display: inline-flex;
  margin-inline-end: var(--s1);
  color: var(--sun-lip);
  vertical-align: -3px;
}
.reward {
  font-size: 1.125rem;
}
@media (max-height: 500px) {
  .about,
  .reward {
    display: none;
  }
}
@media (min-width: 600px) {
  .head {
    grid-template: 'art words speak' / auto minmax(0, 1fr) auto;
    padding-right: 56px;
  }
  .speak {
    align-self: start;
    margin-top: -8px;
  }
  .words {
    align-self: center;
  }
}
</style>
