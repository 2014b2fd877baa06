<script setup lang="ts">
import { computed, provide, reactive, ref, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import { FORM_PROBLEMS } from '@/components/form/problems'
import TextField from '@/components/form/TextField.vue'
import { changeValeHours } from '@/services/gm/valeHours'
import type { FieldProblem } from '@/services/problems'
import { valeHoursOf } from '@/services/vale/family/hours'
import { useFamilyStore } from '@/stores/family'
import { useGmStore } from '@/stores/gm'

const { t } = useI18n()
const family = useFamilyStore()
const gm = useGmStore()

const saved = computed(() => valeHoursOf(family.state))
const draft = reactive({ ...saved.value })
const problems = ref<FieldProblem[]>([])
provide(FORM_PROBLEMS, problems)

// Each by itself, so that a save of one doesn't undo what is being typed in the other.
for (const end of ['dawn', 'dusk'] as const) {
  watch(
    () => saved.value[end],
    (time) => (draft[end] = time),
  )
}

/** A pair that is refused stays on show with its problem. After any other failure, the saved one comes back. */
async function save(): Promise<void> {
  const outcome = await gm.act(changeValeHours, { ...draft })
  problems.value = outcome.ok ? [] : outcome.refusal.problems
  if (!outcome.ok && problems.value.length === 0) Object.assign(draft, saved.value)
}
</script>

<template>
  <TextField v-model="draft.dawn" type="time" field="dawn" :label="t('settings.play.dawn')" @change="save" />
  <TextField
    v-model="draft.dusk"
    type="time"
    field="dusk"
    :label="t('settings.play.dusk')"
    :hint="t('settings.play.duskHint')"
    @change="save"
  />
</template>
