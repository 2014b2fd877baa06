<script setup lang="ts">
import { type Component, computed, defineAsyncComponent, ref, shallowRef, watch } from 'vue'
import { useHands } from '@/components/gear/hands'
import HeroAvatar from '@/components/hero/HeroAvatar.vue'
import PortalArch from '@/components/art/PortalArch.vue'
import HandButton from '@/components/gear/HandButton.vue'
import WorldDoor from '@/components/hero/WorldDoor.vue'
import HeroDock from '@/components/hero/HeroDock.vue'
import HeroPurse from '@/components/hero/HeroPurse.vue'
import HeroStats from '@/components/hero/HeroStats.vue'
import { useIntroductions } from '@/components/hero/introducing'
import { useTravel } from '@/components/hero/travel'
import CheerBanner from '@/components/play/CheerBanner.vue'
import FamilyMeadow from '@/components/play/FamilyMeadow.vue'
import PlayScreen from '@/components/play/PlayScreen.vue'
import BoardHeading from '@/components/quest/BoardHeading.vue'
import BoardNotes from '@/components/quest/BoardNotes.vue'
import QuestBoard from '@/components/quest/QuestBoard.vue'
import { loadWords } from '@/locales'
import { rollAmbush } from '@/services/battle/ambush'
import { partOfDayAt } from '@/services/calendar/familyCalendar'
import { eventIn, type EventOf } from '@/services/events'
import type { Fame } from '@/services/fame/collecting'
import { interruptionOf } from '@/services/hero/interruption'
import type { ToolName } from '@/services/items/ItemRules'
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
const HandSheet = defineAsyncComponent(async () => {
  const [sheet] = await Promise.all([import('@/components/gear/HandSheet.vue'), loadWords('gear', 'effects')])
  return sheet
})
const PortalDialog = defineAsyncComponent(() => import('@/components/hero/PortalDialog.vue'))
const ofFame = (name: 'BossStrip' | 'FameDialog' | 'FameMedal' | 'FriendBeside'): Component =>
  defineAsyncComponent(async () => {
    const [parts] = await Promise.all([import('@/components/fame/portal'), loadWords('fame')])
    return parts[name]
  })
const BossStrip = ofFame('BossStrip')
const FameDialog = ofFame('FameDialog')
const FameMedal = ofFame('FameMedal')
const FriendBeside = ofFame('FriendBeside')

const { heroId } = defineProps<{ heroId: string }>()

const family = useFamilyStore()
const feedback = useFeedbackStore()
const hands = useHands()
const hero = useHeroStore()
const introductions = useIntroductions()
const launch = useLaunchStore()
const travel = useTravel()

const pickedKey = ref(launch.tappedKey)
launch.tappedKey = undefined
const openedTool = ref<ToolName>()
const cheer = shallowRef<EventOf<'claimed'>>()
const fame = shallowRef<Fame>()
const areDialogsOff = ref(false)

useHeroPage(
  () => heroId,
  () => Promise.allSettled([loadSheet(), pickedKey.value ?? hero.act(rollAmbush, {}, { quiet: true })]),
)
useFightWatch()

const picked = computed(() => hero.board.find(({ key }) => key === pickedKey.value))
// Another device can take the quest off the board. Its sheet must not come back with it.
watch(picked, (card) => card ?? (pickedKey.value = undefined))
const next = computed(
  () => hero.condition?.battle?.card ?? upNext(hero.board, partOfDayAt(family.state, family.now.at)),
)
const interruption = computed(() => {
  if (
    !hero.condition ||
    !family.isOpen ||
    picked.value ||
    openedTool.value ||
    fame.value ||
    areDialogsOff.value
  )
    return undefined
  return interruptionOf(family.state, hero.condition, family.now)
})

function pick({ key }: Card): void {
  feedback.play('tap')
  cheer.value = undefined
  openedTool.value = undefined
  pickedKey.value = key
}

function openHand(name: ToolName | null): void {
  feedback.play('tap')
  pickedKey.value = undefined
  if (name) openedTool.value = name
  else travel('goods')
}

async function claim({ occurrence }: Card): Promise<void> {
  const outcome = await hero.act(claimQuest, { occurrence })
  celebrate(outcome.ok ? eventIn(outcome.events, 'claimed') : undefined)
}

function celebrate(claimed?: EventOf<'claimed'>): void {
  pickedKey.value = undefined
  cheer.value = claimed
  if (claimed) feedback.celebrate(claimed.paid ? 'coins' : 'claim')
}

function toBattle(): void {
  pickedKey.value = undefined
  travel('battle')
}
</script>

<template>
  <PlayScreen v-if="hero.condition" :covered="!!(interruption ?? fame)">
    <template #scene><FamilyMeadow /></template>
    <div class="portal">
      <div class="self">
        <PortalArch class="arch">
          <HeroAvatar
            :hero="hero.condition.hero"
            :pose="cheer ? 'cheer' : hero.condition.hp ? 'idle' : 'fainted'"
          />
          <FriendBeside v-if="family.isOpen" :hero-id="heroId" />
        </PortalArch>
        <WorldDoor class="door" :quiet="!!introductions.quiet.world" />
        <FameMedal v-if="family.isOpen" class="medal" @collected="fame = $event" />
        <HeroStats class="stats" :condition="hero.condition" />
        <HeroPurse class="purse" />
        <HandButton
          v-for="(name, hand) in hands"
          :key="hand"
          :class="`hand-${hand}`"
          :name="name"
          :free="name === 'Lantern'"
          :quiet="!!introductions.quiet.world"
          @click="openHand(name)"
        />
      </div>
      <div class="quests">
        <div class="top">
          <BoardHeading :board="hero.board" :next="next" />
          <BossStrip v-if="family.isOpen && !introductions.quiet.crier" class="boss" />
        </div>
        <BoardNotes :condition="hero.condition" :new-place="introductions.fresh" />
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
        @claimed="celebrate"
        @fight="toBattle"
      />
      <HandSheet v-if="openedTool" :name="openedTool" @close="openedTool = undefined" @pick="pick" />
      <FameDialog v-if="fame" :fame="fame" @close="fame = undefined" />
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
