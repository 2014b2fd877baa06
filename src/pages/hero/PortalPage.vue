<script setup lang="ts">
import { computed, defineAsyncComponent, ref, shallowRef } from 'vue'
import HeroFigure from '@/components/art/HeroFigure.vue'
import PortalArch from '@/components/art/PortalArch.vue'
import HeroDock from '@/components/hero/HeroDock.vue'
import HeroPurse from '@/components/hero/HeroPurse.vue'
import HeroStats from '@/components/hero/HeroStats.vue'
import CheerBanner from '@/components/play/CheerBanner.vue'
import FamilyMeadow from '@/components/play/FamilyMeadow.vue'
import PlayScreen from '@/components/play/PlayScreen.vue'
import BoardHeading from '@/components/quest/BoardHeading.vue'
import BoardNotes from '@/components/quest/BoardNotes.vue'
import QuestBoard from '@/components/quest/QuestBoard.vue'
import { useNavigation } from '@/components/ui/navigation'
import { rollAmbush } from '@/services/battle/ambush'
import { partOfDayAt } from '@/services/calendar/familyCalendar'
import { eventIn, type EventOf } from '@/services/events'
import { interruptionOf } from '@/services/hero/interruption'
import type { Card } from '@/services/quests/board'
import { upNext } from '@/services/quests/boardSections'
import { claimQuest } from '@/services/quests/claims'
import { useFightWatch } from '@/stores/battle'
import { useFamilyStore } from '@/stores/family'
import { useFeedbackStore } from '@/stores/feedback'
import { useHeroPage, useHeroStore } from '@/stores/hero'
import { useLaunchStore } from '@/stores/launch'

const loadSheet = (): Promise<typeof import('@/components/quest/QuestSheet.vue')> =>
  import('@/components/quest/QuestSheet.vue')
const QuestSheet = defineAsyncComponent(loadSheet)
const PortalDialog = defineAsyncComponent(() => import('@/components/hero/PortalDialog.vue'))

const { heroId } = defineProps<{ heroId: string }>()

const family = useFamilyStore()
const feedback = useFeedbackStore()
const hero = useHeroStore()
const launch = useLaunchStore()
const navigation = useNavigation()

const pickedKey = ref(launch.tappedKey)
launch.tappedKey = undefined
const cheer = shallowRef<EventOf<'claimed'>>()
const areDialogsOff = ref(false)

useHeroPage(
  () => heroId,
  () => Promise.allSettled([loadSheet(), pickedKey.value ?? hero.act(rollAmbush, {}, { quiet: true })]),
)
useFightWatch()

const picked = computed(() => hero.board.find(({ key }) => key === pickedKey.value))
const next = computed(
  () => hero.condition?.battle?.card ?? upNext(hero.board, partOfDayAt(family.state, family.now.at)),
)
const interruption = computed(() => {
  if (!hero.condition || !family.isOpen || picked.value || areDialogsOff.value) return undefined
  return interruptionOf(family.state, hero.condition, family.now)
})

function pick({ key }: Card): void {
  feedback.play('tap')
  cheer.value = undefined
  pickedKey.value = key
}

async function claim({ occurrence }: Card): Promise<void> {
  const outcome = await hero.act(claimQuest, { occurrence })
  pickedKey.value = undefined
  if (!outcome.ok) return
  cheer.value = eventIn(outcome.events, 'claimed')
  feedback.celebrate(cheer.value?.paid ? 'coins' : 'claim')
}

function toBattle(): void {
  pickedKey.value = undefined
  navigation.swap(`/hero/${heroId}/battle`)
}
</script>

<template>
  <PlayScreen v-if="hero.condition" :covered="!!interruption">
    <template #scene><FamilyMeadow /></template>
    <div class="portal">
      <div class="self">
        <PortalArch class="arch">
          <HeroFigure
            :face="hero.face"
            :hero-class="hero.condition.hero.heroClass"
            :pose="cheer ? 'cheer' : hero.condition.hp ? 'idle' : 'fainted'"
          />
        </PortalArch>
        <HeroStats class="stats" :condition="hero.condition" />
        <HeroPurse class="purse" />
      </div>
      <div class="quests">
        <BoardHeading :board="hero.board" :next="next" />
        <BoardNotes :condition="hero.condition" />
        <QuestBoard
          :board="hero.board"
          :marked-key="next?.key"
          :mark="hero.condition.battle ? 'fighting' : 'next'"
          @pick="pick"
        />
      </div>
    </div>
    <HeroDock at="portal" />
    <template #over>
      <div role="status"><CheerBanner v-if="cheer" :claimed="cheer" @over="cheer = undefined" /></div>
      <QuestSheet
        v-if="picked"
        :card="picked"
        @close="pickedKey = undefined"
        @claim="claim(picked)"
        @fight="toBattle"
      />
      <PortalDialog
        v-if="interruption"
        :interruption="interruption"
        :condition="hero.condition"
        @unsaved="areDialogsOff = true"
      />
    </template>
  </PlayScreen>
</template>

<style scoped src="./PortalPage.css" />
