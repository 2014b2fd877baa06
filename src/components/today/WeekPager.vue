<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import IconEarlier from '~icons/ph/caret-left-bold'
import IconLater from '~icons/ph/caret-right-bold'
import CalmButton from '@/components/ui/CalmButton.vue'
import { useFormats } from '@/components/ui/format'
import type { Day } from '@/model/terms'

defineProps<{ first: Day; last: Day; hasEarlier: boolean }>()
const weeksBack = defineModel<number>({ required: true })

const { t } = useI18n()
const formats = useFormats()

const short = (day: Day): string => formats.day(day, { day: 'numeric', month: 'short' })
</script>

<template>
  <div class="week-pager">
    <CalmButton tone="tint" :disabled="!hasEarlier" :aria-label="t('catchUp.earlier')" @click="weeksBack++">
      <IconEarlier aria-hidden="true" />
    </CalmButton>
    <p aria-live="polite">{{ t('catchUp.week', { first: short(first), last: short(last) }) }}</p>
    <CalmButton tone="tint" :disabled="weeksBack === 0" :aria-label="t('catchUp.later')" @click="weeksBack--">
      <IconLater aria-hidden="true" />
    </CalmButton>
  </div>
</template>

<style scoped>
.week-pager {
  display: flex;
  align-items: center;
  justify-content: space-between;
  font-weight: 500;
}
</style>
