<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import BackButton from '@/components/play/BackButton.vue'
import FamilyMeadow from '@/components/play/FamilyMeadow.vue'
import PlayScreen from '@/components/play/PlayScreen.vue'
import SpeakButton from '@/components/play/SpeakButton.vue'
import { useBackGesture } from '@/components/ui/backGesture'
import type { Condition } from '@/services/hero/condition'
import { useFightWatch } from '@/stores/battle'
import { useFeedbackStore } from '@/stores/feedback'
import { useHeroPage, useHeroStore } from '@/stores/hero'
import GoldGauge from './GoldGauge.vue'
import HeroDock from './HeroDock.vue'
import { useMeeting } from './introducing'
import PlaceIcon from './PlaceIcon.vue'
import { isInTown, type Place } from './places'
import StatBar from './StatBar.vue'
import { useTravel } from './travel'
import { useWayBack } from './wayBack'

/** The frame of each hero page but the portal and the battle field. `spoken` is what its speaker reads. */
const {
  heroId,
  at,
  gauges = 'vitals',
} = defineProps<{
  heroId: string
  at: Place
  spoken: string
  /** `vitals` are HP and MP. */
  gauges?: 'vitals' | 'gold' | 'both' | 'none'
  /** True while a dialog in the `over` slot covers the page. */
  covered?: boolean
}>()
defineSlots<{
  scene?: () => unknown
  default: (props: { condition: Condition }) => unknown
  over?: (props: { condition: Condition }) => unknown
}>()

const meet = useMeeting()
useHeroPage(
  () => heroId,
  () => meet(at),
)
useFightWatch()

const { t } = useI18n()
const feedback = useFeedbackStore()
const hero = useHeroStore()
const travel = useTravel()
const { isToVale, leave } = useWayBack(() => at)

useBackGesture(() => (isInTown(at) ? leave() : travel('portal')))

function goOut(): void {
  feedback.play('tap')
  leave()
}
</script>

<template>
  <PlayScreen v-if="hero.condition" :covered="covered">
    <template #scene>
      <slot name="scene"><FamilyMeadow /></slot>
    </template>
    <div class="place">
      <header class="night">
        <BackButton v-if="isInTown(at)" :label="t(isToVale ? 'app.back' : 'app.toTown')" @click="goOut" />
        <PlaceIcon :place="at" class="sign" />
        <h1>{{ t(`places.${at}`) }}</h1>
        <GoldGauge v-if="gauges === 'gold' || gauges === 'both'" class="gold" />
        <SpeakButton class="speak" :text="spoken" />
        <div v-if="gauges === 'vitals' || gauges === 'both'" class="gauges">
          <StatBar kind="hp" :value="hero.condition.hp" :max="hero.condition.maxHp" />
          <StatBar kind="mp" :value="hero.condition.mp" :max="hero.condition.maxMp" />
        </div>
      </header>
      <slot :condition="hero.condition" />
    </div>
    <HeroDock :at="at" />
    <template #over><slot name="over" :condition="hero.condition" /></template>
  </PlayScreen>
</template>

<style scoped>
.place {
  display: flex;
  flex-direction: column;
  gap: var(--s4);
  height: 100%;
  padding: var(--s3) max(var(--s3), 50% - 540px) clamp(108px, 11.5vw, 140px);
  overflow: hidden auto;
  scroll-padding-bottom: 130px;
}
header {
  display: flex;
  flex: none;
  flex-wrap: wrap;
  align-items: center;
  min-height: 70px;
  padding-inline: 2px;
  border-radius: var(--r-lg);
}
.sign {
  width: 44px;
  margin-inline: 10px;
}
h1 {
  flex: 1 1 0;
  font-size: clamp(1.35rem, 3.9vmin, var(--text-2xl));
  line-height: 1;
}
.gold {
  margin-inline: var(--s1) var(--s2);
}
.speak {
  order: 1;
}
.gauges {
  display: grid;
  gap: 4px;
  margin-inline: var(--s2) var(--s1);
  font-size: clamp(13px, 2vmin, 16px);
  flex: 0 1 min(40%, 480px);
}
@media (max-width: 459px) {
  .back + .sign {
    display: none;
  }
}
@media (max-width: 699px) {
  .gauges {
    flex-basis: 100%;
    order: 2;
    margin: 0 var(--s3) var(--s3);
  }
}
</style>
