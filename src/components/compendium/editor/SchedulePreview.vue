<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import IconCalendar from '~icons/ph/calendar-dots-fill'
import HeroBadge from '@/components/gm/parts/HeroBadge.vue'
import { useFormats } from '@/components/ui/format'
import { isFixed } from '@/services/calendar/series'
import { scheduleCaveat } from '@/services/compendium/scheduleWords'
import { comingDays } from '@/services/quests/preview'
import { checkSchedule } from '@/services/quests/questPlan'
import { useFamilyStore } from '@/stores/family'
import { useScheduleText } from '../scheduleText'
import { useEditing } from './questDraft'

const { t } = useI18n()
const family = useFamilyStore()
const formats = useFormats()
const scheduleText = useScheduleText()
const { plan, saved } = useEditing()

const isValid = computed(() => checkSchedule(plan.value.schedule).length === 0)
const days = computed(() => comingDays(family.state, plan.value, saved?.questId ?? null, family.today))

const remark = computed((): string | undefined => {
  const { repeat, end } = plan.value.schedule
  const [first] = days.value
  if (first && first.day < family.today) return 'questEditor.pastDay'
  const hasOwnDays = isFixed(repeat) || repeat.kind === 'after-done'
  if (!first && (hasOwnDays || (end !== null && end < family.today))) return 'questEditor.noDays'
  return scheduleCaveat(repeat)
})
</script>

<template>
  <div class="preview">
    <p class="words" role="status" data-testid="schedule-words">
      <IconCalendar aria-hidden="true" />
      {{ isValid ? scheduleText(plan.schedule) : t('questEditor.unfinished') }}
    </p>
    <ol v-if="days.length > 0" :aria-label="t('questEditor.coming')">
      <li v-for="{ day, heroId } in days" :key="day" :class="{ turn: heroId }">
        <span class="day">{{ formats.nearDay(day) }}</span>
        <template v-if="heroId">
          <HeroBadge :hero-id="heroId" :size="22" />
          <span class="typed">{{ family.state.hero.get(heroId)?.name }}</span>
        </template>
      </li>
    </ol>
    <p v-if="isValid && remark" class="soft">{{ t(remark) }}</p>
  </div>
</template>

<style scoped>
.preview {
  display: grid;
  gap: var(--s2);
  padding: var(--s3);
  border-radius: var(--r-sm);
  background: var(--accent-tint);
}
.words {
  display: flex;
  gap: var(--s2);
  color: var(--accent);
  font-weight: 500;
}
ol {
  display: flex;
  flex-wrap: wrap;
  gap: var(--s1);
  font-size: var(--text-xs);
}
li {
  display: flex;
  align-items: center;
  gap: 6px;
  padding: var(--s1) var(--s2);
  border-radius: 8px;
  background: var(--surface);
}
.turn {
  width: 100%;
}
.turn .day {
  flex: none;
  min-width: 45%;
}
</style>
