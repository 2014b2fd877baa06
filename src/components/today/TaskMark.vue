<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import StateMark from '@/components/gm/parts/StateMark.vue'
import { useGmWords } from '@/components/gm/parts/words'
import { useFormats } from '@/components/ui/format'
import type { Task } from '@/services/gm/heroDay'
import { MARKS } from './marks'

const { task } = defineProps<{ task: Task }>()

const { t } = useI18n()
const formats = useFormats()
const words = useGmWords()

const text = computed(() => {
  const { state, quest, claim, dueDay } = task
  const main = t(`glance.states.${claim?.via === 'gm' ? 'marked' : state}`, {
    day: dueDay && formats.day(dueDay),
    name: claim && words.hero(claim.heroId),
  })
  if (state !== 'open') return main
  if (quest.dueTime) return t('glance.states.dueBy', { time: formats.timeOfDay(quest.dueTime) })
  return quest.part === 'any' ? main : `${main} · ${t(`parts.${quest.part}`)}`
})
</script>

<template>
  <StateMark v-bind="MARKS[task.state]">{{ text }}</StateMark>
</template>
