<script setup lang="ts">
import { onMounted } from 'vue'
import { useI18n } from 'vue-i18n'
import BeastFigure from '@/components/art/BeastFigure.vue'
import { useTravel } from '@/components/hero/travel'
import PlayDialog from '@/components/play/PlayDialog.vue'
import PlayNote from '@/components/play/PlayNote.vue'
import { useCardFacts } from '@/components/quest/cardFacts'
import PlayButton from '@/components/ui/PlayButton.vue'
import { answerAmbush } from '@/services/battle/ambush'
import type { Card } from '@/services/quests/board'
import { useFeedbackStore } from '@/stores/feedback'
import { useHeroStore } from '@/stores/hero'

const { card } = defineProps<{ card: Card }>()
const emit = defineEmits<{ unsaved: [] }>()

const { t } = useI18n()
const feedback = useFeedbackStore()
const hero = useHeroStore()
const travel = useTravel()
const facts = useCardFacts(() => card)

onMounted(() => feedback.play('ambush'))

async function answer(fight: boolean): Promise<void> {
  const { ok } = await hero.act(answerAmbush, { fight }, { quiet: true })
  if (!ok) emit('unsaved')
  else if (fight) travel('battle')
}
</script>

<template>
  <PlayDialog
    :title="t('ambush.title', { beast: facts.beast.name })"
    :text="t('ambush.text')"
    :spoken="card.quest.title"
    hue="berry"
    @dismiss="answer(false)"
  >
    <template #art><BeastFigure :look="facts.beast.look" pose="cheer" :grudges="facts.grudges" /></template>
    <PlayNote class="quest" :picture="card.quest.picture" :text="card.quest.title" />
    <template #buttons>
      <PlayButton picture="person-running" @click="answer(false)">{{ t('ambush.decline') }}</PlayButton>
      <PlayButton tone="action" picture="crossed-swords" @click="answer(true)">{{
        t('sheet.fight')
      }}</PlayButton>
    </template>
  </PlayDialog>
</template>

<style scoped>
.quest {
  width: 100%;
  padding-block: var(--s2);
  background: var(--paper-2);
  box-shadow: none;
  text-align: start;
}
</style>
