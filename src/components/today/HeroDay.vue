<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import IconAway from '~icons/ph/house-line-bold'
import IconGrant from '~icons/ph/plus-minus-bold'
import IconSick from '~icons/ph/thermometer-bold'
import ButtonPair from '@/components/gm/parts/ButtonPair.vue'
import { useSteps } from '@/components/gm/parts/lastStep'
import StateMark from '@/components/gm/parts/StateMark.vue'
import CalmButton from '@/components/ui/CalmButton.vue'
import { useFormats } from '@/components/ui/format'
import type { Hero } from '@/model/rows'
import { awayCovers, isAway, partsAway } from '@/services/calendar/presence'
import { markSickToday, removeAway, sickDayId } from '@/services/gm/away'
import { tasksOf } from '@/services/gm/heroDay'
import { useFamilyStore } from '@/stores/family'
import { useGmStore } from '@/stores/gm'
import GrantSheet from './GrantSheet.vue'
import HeroStanding from './HeroStanding.vue'
import TaskRow from './TaskRow.vue'

const { hero } = defineProps<{ hero: Hero }>()

const { t } = useI18n()
const family = useFamilyStore()
const formats = useFormats()
const gm = useGmStore()
const steps = useSteps()

const isGranting = ref(false)
const tasks = computed(() => tasksOf(family.state, hero.id, family.today))
const sickDay = computed(() => ({ awayId: sickDayId(hero.id, family.today) }))
const isAwayAllDay = computed(() => isAway(family.state, hero.id, family.today))

const awayWords = computed(() => {
  const parts = partsAway(family.state, hero.id, family.today).map((part) => t(`gmParts.parts.${part}`))
  if (parts.length === 0) return ''
  const aways = [...family.state.away.values()].filter((away) => awayCovers(away, hero.id, family.today))
  const when = isAwayAllDay.value
    ? t('glance.awayAllDay')
    : t('glance.awayPart', { parts: formats.list(parts) })
  const reasons = formats.list(aways.map(({ label }) => label).filter(Boolean))
  return reasons ? `${when} · ${reasons}` : when
})

function markSick(): void {
  const input = sickDay.value
  void steps.take(markSickToday, { heroId: hero.id, label: t('glance.sickLabel') }, () => ({
    text: t('glance.did.sick', { name: hero.name }),
    undo: () => gm.act(removeAway, input),
  }))
}

function markWell(): void {
  void steps.take(removeAway, sickDay.value, () => ({ text: t('glance.did.well', { name: hero.name }) }))
}
</script>

<template>
  <section class="hero-day" data-testid="hero-day" :aria-label="hero.name" data-one-tap>
    <div class="stack top">
      <HeroStanding :hero="hero" />
      <StateMark v-if="awayWords" :icon="IconAway" tone="accent">{{ awayWords }}</StateMark>
      <p v-else-if="tasks.length === 0" class="soft">{{ t('glance.nothingDue') }}</p>
      <ButtonPair class="tools">
        <CalmButton v-if="family.state.away.has(sickDay.awayId)" tone="tint" @click="markWell">
          {{ t('glance.notSick') }}
        </CalmButton>
        <CalmButton v-else-if="!isAwayAllDay" tone="tint" @click="markSick">
          <IconSick aria-hidden="true" />{{ t('glance.sick') }}
        </CalmButton>
        <CalmButton tone="tint" @click="isGranting = true">
          <IconGrant aria-hidden="true" />{{ t('grants.open') }}
        </CalmButton>
      </ButtonPair>
    </div>
    <ul v-if="tasks.length">
      <TaskRow v-for="task in tasks" :key="task.key" :task="task" />
    </ul>
    <GrantSheet v-if="isGranting" :hero="hero" @close="isGranting = false" />
  </section>
</template>

<style scoped>
.hero-day {
  border-radius: var(--r-md);
  background: var(--surface);
  box-shadow: var(--shadow-card);
}
.top {
  padding: var(--s3);
}
.tools {
  max-width: 400px;
  font-size: var(--text-sm);
}
ul {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 336px), 1fr));
  column-gap: var(--s4);
}
ul > li {
  align-content: start;
  border-top: 1px solid var(--line);
}
</style>
