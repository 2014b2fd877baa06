<script setup lang="ts">
import { computed, onMounted } from 'vue'
import { useI18n } from 'vue-i18n'
import BeastFigure from '@/components/art/BeastFigure.vue'
import HeroAvatar from '@/components/hero/HeroAvatar.vue'
import { useTravel } from '@/components/hero/travel'
import PlayDialog from '@/components/play/PlayDialog.vue'
import { useBeasts } from '@/components/quest/beasts'
import PlayButton from '@/components/ui/PlayButton.vue'
import type { Fight } from '@/model/rows'
import { closeFight } from '@/services/battle/fight'
import type { Condition, FightEnding } from '@/services/hero/condition'
import { latestQuest } from '@/services/quests/catalog'
import { quoteBedRest } from '@/services/town/Lodging'
import { useFamilyStore } from '@/stores/family'
import { useFeedbackStore } from '@/stores/feedback'
import { useHeroStore } from '@/stores/hero'

const { condition, fight, why } = defineProps<{ condition: Condition; fight: Fight; why: FightEnding }>()
const emit = defineEmits<{ unsaved: [] }>()

const { t } = useI18n()
const beastOf = useBeasts()
const family = useFamilyStore()
const feedback = useFeedbackStore()
const hero = useHeroStore()
const travel = useTravel()

const beast = computed(() => beastOf(latestQuest(family.state, fight.occurrence.questId)?.beastId ?? ''))
const offersBed = computed(
  () => why === 'fainted' && quoteBedRest(condition, condition.vitals.lastBedRestOn, family.now).ok,
)

onMounted(() => {
  if (why === 'fainted') feedback.play('faint')
  if (why === 'claimed') feedback.celebrate('win')
})

async function goTo(place: 'portal' | 'home'): Promise<void> {
  const closing = hero.act(closeFight, {})
  travel(place)
  if (!(await closing).ok) emit('unsaved')
}
</script>

<template>
  <PlayDialog
    :title="t(`ending.${why}.title`)"
    :text="t(`ending.${why}.text`, { beast: beast.name })"
    :hue="why === 'claimed' ? 'sun' : 'sky'"
    @dismiss="goTo('portal')"
  >
    <template #art>
      <HeroAvatar v-if="why === 'fainted'" :hero="condition.hero" pose="fainted" />
      <BeastFigure v-else :look="beast.look" :pose="why === 'claimed' ? 'beaten' : 'doze'" />
    </template>
    <template #buttons>
      <PlayButton :tone="offersBed ? 'paper' : 'action'" picture="scroll" @click="goTo('portal')">
        {{ t('play.toQuests') }}
      </PlayButton>
      <PlayButton v-if="offersBed" tone="action" picture="bed" @click="goTo('home')">{{
        t('play.toBed')
      }}</PlayButton>
    </template>
  </PlayDialog>
</template>
