<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import ArtPicture from '@/components/art/ArtPicture.vue'
import BattleScene from '@/components/art/BattleScene.vue'
import BossPlate from '@/components/fame/BossPlate.vue'
import BossStage from '@/components/fame/BossStage.vue'
import { useCelebration } from '@/components/fame/collecting'
import FameDialog from '@/components/fame/FameDialog.vue'
import { useWeeksOpen } from '@/components/fame/weekHistory'
import { useFameWords } from '@/components/fame/words'
import HeroDock from '@/components/hero/HeroDock.vue'
import { useTravel } from '@/components/hero/travel'
import PlayNote from '@/components/play/PlayNote.vue'
import PlayScreen from '@/components/play/PlayScreen.vue'
import { useBackGesture } from '@/components/ui/backGesture'
import { bossNow } from '@/services/fame/boss'
import { newTriumphs } from '@/services/fame/collecting'
import { lastWeek } from '@/services/fame/weeks'
import { useFightWatch } from '@/stores/battle'
import { useFamilyStore } from '@/stores/family'
import { useHeroPage, useHeroStore } from '@/stores/hero'

const PICTURES = {
  standing: 'crossed-swords',
  checking: 'hourglass-not-done',
  beaten: 'party-popper',
  none: 'zzz',
}

const { heroId } = defineProps<{ heroId: string }>()

useHeroPage(() => heroId)
useFightWatch()

const { t } = useI18n()
const family = useFamilyStore()
const hero = useHeroStore()
const travel = useTravel()
const words = useFameWords()

useBackGesture(() => travel('portal'))

useWeeksOpen(() => lastWeek(family.state, family.today).first)
const fame = useCelebration(() => newTriumphs(family.state, heroId, family.today).length > 0)

const boss = computed(() => (family.isOpen ? bossNow(family.state, family.today) : undefined))
const mood = computed(() => boss.value?.state ?? 'none')
const prizeLabel = computed(() => t(boss.value?.isPrizeGiven ? 'boss.given' : 'boss.prize'))
const spoken = computed(() => {
  const says = t(`boss.says.${mood.value}`)
  if (!boss.value) return says
  const { hp, maxHp: max, prize } = boss.value
  const left = hp > 0 ? `${t('boss.hp', { hp, max })}. ${words.status(boss.value)}.` : ''
  return `${words.boss(boss.value)}. ${left} ${says} ${prize && `${prizeLabel.value}: ${prize}`}`
})
</script>

<template>
  <PlayScreen v-if="hero.condition" :covered="!!fame">
    <template #scene><BattleScene /></template>
    <div class="boss-page">
      <BossPlate class="plate" :boss="boss" :spoken="spoken" @back="travel('portal')" />
      <BossStage class="stage" :boss="boss" />
      <div v-if="family.isOpen" class="notes">
        <PlayNote :picture="PICTURES[mood]" :text="t(`boss.says.${mood}`)" />
        <p v-if="boss?.prize" class="prize">
          <ArtPicture :id="boss.picture" />
          <span class="typed"
            ><small>{{ prizeLabel }}</small> {{ boss.prize }}</span
          >
        </p>
      </div>
    </div>
    <HeroDock at="crier" />
    <template #over><FameDialog v-if="fame" :fame="fame" @close="fame = undefined" /></template>
  </PlayScreen>
</template>

<style scoped>
.boss-page {
  display: grid;
  grid-template: max-content minmax(170px, 1fr) max-content / minmax(0, 1fr);
  gap: var(--s2);
  height: 100%;
  padding: var(--s3) max(var(--s3), 50% - 480px) clamp(100px, 11.5vw, 130px);
  overflow: hidden auto;
}
.notes {
  display: flex;
  flex-wrap: wrap;
  gap: var(--s3);
}
.notes > * {
  flex: 1 1 300px;
  padding-block: var(--s2);
  font-size: clamp(1rem, 2.6vmin, 1.35rem);
}
.prize {
  display: flex;
  align-items: center;
  gap: var(--s3);
  padding-inline: var(--s4);
  border-radius: var(--r-lg);
  background: var(--leaf-tint);
  box-shadow: 0 5px 0 var(--leaf-deep);
}
.prize img {
  width: 2.2em;
}
small {
  display: block;
  color: var(--leaf-deep);
  font-size: 0.85em;
}
</style>
