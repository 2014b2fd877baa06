<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import SpeakButton from '@/components/play/SpeakButton.vue'
import { useBeasts } from '@/components/quest/beasts'
import QuestArt from '@/components/quest/QuestArt.vue'
import AppSheet from '@/components/ui/AppSheet.vue'
import PlayButton from '@/components/ui/PlayButton.vue'
import { type QuestPick, questPicks } from '@/services/powers/PowerBoardEffects'
import type { Delay } from '@/services/quests/delays'
import { useFamilyStore } from '@/stores/family'
import { useHeroStore } from '@/stores/hero'
import SpellPrice from './SpellPrice.vue'
import type { WordedSpell } from './spells'

const { spell, effect } = defineProps<{ spell: WordedSpell; effect: Delay['effect'] }>()
const emit = defineEmits<{ close: []; pick: [pick: QuestPick] }>()

const { t } = useI18n()
const beastOf = useBeasts()
const family = useFamilyStore()
const hero = useHeroStore()

const picks = computed(() => questPicks(family.state, hero.id, effect, family.now))
const question = computed(() => t(`spells.pick.${effect}`))
const spoken = computed(() => {
  const titles = picks.value.flatMap(({ card, plan }) => ('refusal' in plan ? [] : `${card.quest.title}?`))
  return [question.value, ...titles].join(' ')
})
</script>

<template>
  <AppSheet :label="question" mood="play" @close="emit('close')">
    <h2>{{ question }}</h2>
    <SpellPrice :spell="spell" />
    <ul data-one-tap>
      <li v-for="{ card, plan } in picks" :key="card.key">
        <button
          type="button"
          data-testid="quest-pick"
          :disabled="'refusal' in plan"
          @click="emit('pick', { card, plan })"
        >
          <QuestArt :picture="card.quest.picture" :look="beastOf(card.quest.beastId).look" pose="still" />
          <span class="title typed">{{ card.quest.title }}</span>
          <small>
            {{ t('refusal' in plan ? `refusals.${plan.refusal.code}` : `spells.outlook.${plan.outlook}`) }}
          </small>
        </button>
      </li>
    </ul>
    <template #footer>
      <div class="buttons">
        <PlayButton @click="emit('close')">{{ t('spells.notNow') }}</PlayButton>
        <SpeakButton :text="spoken" />
      </div>
    </template>
  </AppSheet>
</template>

<style scoped>
h2 {
  margin: calc(-1 * var(--s2)) 64px var(--s2) 0;
  font-size: clamp(var(--text-xl), 5vw, var(--text-2xl));
  line-height: 1.1;
}
ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(clamp(140px, 26vw, 200px), 1fr));
  gap: var(--s4) var(--s3);
  margin-top: var(--s4);
}
li button {
  display: flex;
  flex-direction: column;
  align-items: stretch;
  gap: 2px;
  width: 100%;
  height: 100%;
  padding: 6px 6px var(--s2);
  border-radius: var(--r-lg);
  background: var(--white);
  box-shadow:
    0 0 0 3px var(--sun),
    0 5px 0 3px var(--sun-lip);
  color: var(--ink);
  text-align: start;
  transition: translate var(--t-press);
}
li button:enabled:active {
  translate: 0 4px;
}
li button:disabled {
  background: var(--paper-2);
  box-shadow: none;
}
:disabled .quest-art {
  filter: grayscale(1);
}
.title {
  margin: var(--s1) 6px 0;
  font-size: 1.125rem;
}
small {
  margin-inline: 6px;
  color: var(--ink-soft);
  font: 500 var(--text-sm) / 1.2 var(--font-body);
}
.buttons {
  display: flex;
  gap: var(--s2);
}
.buttons > :first-child {
  flex: 1;
}
</style>
