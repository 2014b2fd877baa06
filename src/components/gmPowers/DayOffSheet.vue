<script setup lang="ts">
import { ref, shallowRef, useId, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import AppForm from '@/components/form/AppForm.vue'
import ChipField from '@/components/form/ChipField.vue'
import TextField from '@/components/form/TextField.vue'
import ButtonPair from '@/components/gm/parts/ButtonPair.vue'
import { useSteps } from '@/components/gm/parts/lastStep'
import QuestTile from '@/components/gm/parts/QuestTile.vue'
import SheetHead from '@/components/gm/parts/SheetHead.vue'
import { useGmWords } from '@/components/gm/parts/words'
import AppSheet from '@/components/ui/AppSheet.vue'
import CalmButton from '@/components/ui/CalmButton.vue'
import { useFormats } from '@/components/ui/format'
import { addDays, daysFrom } from '@/services/calendar/days'
import { isAway } from '@/services/calendar/presence'
import { giveDayOff, reopenCast } from '@/services/gm/castAnswers'
import type { CastNote } from '@/services/gm/castNotes'
import type { FieldProblem } from '@/services/problems'
import { useFamilyStore } from '@/stores/family'
import { useGmStore } from '@/stores/gm'

const { note } = defineProps<{ note: CastNote }>()
defineEmits<{ skip: []; close: [] }>()

const { t } = useI18n()
const family = useFamilyStore()
const formats = useFormats()
const gm = useGmStore()
const steps = useSteps()
const formId = useId()

const { id: castId, heroId } = note.cast
const name = useGmWords().hero(heroId)
const days = daysFrom(family.today, addDays(family.today, 6))
  .filter((value) => !isAway(family.state, heroId, value))
  .map((value) => ({ value, label: formats.nearDay(value) }))
const day = ref(days.find(({ value }) => value > family.today)?.value ?? '')
const problems = shallowRef<FieldProblem[]>([])

watch(day, () => (problems.value = []))

async function submit(): Promise<void> {
  const input = { castId, day: day.value }
  const outcome = await steps.take(giveDayOff, input, () => ({
    text: t('castNotes.dayOff.done', { name, day: formats.day(input.day) }),
    undo: () => gm.act(reopenCast, { castId }),
  }))
  if (outcome && !outcome.ok) problems.value = outcome.refusal.problems
}
</script>

<template>
  <AppSheet :label="note.power.name" @close="$emit('close')">
    <AppForm :id="formId" class="stack" :problems="problems" @submit="submit">
      <SheetHead :title="note.power.name" :above="name">
        <QuestTile :picture="note.power.picture" :hero-id="heroId" />
      </SheetHead>
      <p class="soft">{{ t('castNotes.dayOff.note') }}</p>
      <ChipField v-if="days.length > 0" v-model="day" :label="t('castNotes.dayOff.soon')" :options="days" />
      <TextField v-model="day" type="date" field="from" :label="t('castNotes.dayOff.day')" />
    </AppForm>
    <template #footer>
      <ButtonPair data-one-tap>
        <CalmButton @click="$emit('skip')">{{ t('castNotes.dayOff.skip') }}</CalmButton>
        <CalmButton tone="primary" type="submit" :form="formId">{{ t('castNotes.dayOff.mark') }}</CalmButton>
      </ButtonPair>
    </template>
  </AppSheet>
</template>
