<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import { useI18n } from 'vue-i18n'
import IconWrite from '~icons/ph/pencil-simple-bold'
import AppForm from '@/components/form/AppForm.vue'
import TextField from '@/components/form/TextField.vue'
import SheetHead from '@/components/gm/parts/SheetHead.vue'
import AppSheet from '@/components/ui/AppSheet.vue'
import CalmButton from '@/components/ui/CalmButton.vue'
import { addNote } from '@/services/gm/verdictNotes'
import type { FieldProblem } from '@/services/problems'
import { useFamilyStore } from '@/stores/family'
import { useGmStore } from '@/stores/gm'
import { useClaimWords } from './claimWords'
import QuickNotes from './QuickNotes.vue'

/** A verdict takes one tap, so its cheer or note is offered after it. */
const { claimId } = defineProps<{ claimId: string }>()

const { t } = useI18n()
const claimWords = useClaimWords()
const family = useFamilyStore()
const gm = useGmStore()

const verdict = computed(() => family.state.verdict.get(claimId))
const draft = ref<string | null>(null)
const problems = shallowRef<FieldProblem[]>([])

async function save(note: string): Promise<void> {
  const outcome = await gm.act(addNote, { claimId, note })
  problems.value = outcome.ok ? [] : outcome.refusal.problems
  if (outcome.ok) draft.value = null
}
</script>

<template>
  <div v-if="verdict && verdict.answer !== 'undone'" class="note-offer">
    <QuickNotes :notes="verdict.note ? [] : claimWords.quickNotes(verdict.answer)" @pick="save">
      <CalmButton tone="quiet" class="write" @click="draft = verdict.note">
        <IconWrite aria-hidden="true" />
        <q v-if="verdict.note" class="typed">{{ verdict.note }}</q>
        <template v-else>{{ t(`approvals.add.${verdict.answer}`) }}</template>
      </CalmButton>
    </QuickNotes>
    <AppSheet v-if="draft !== null" :label="t(`approvals.add.${verdict.answer}`)" @close="draft = null">
      <AppForm class="stack" :problems="problems" @submit="save(draft)">
        <SheetHead :title="t(`approvals.add.${verdict.answer}`)" />
        <TextField v-model="draft" field="note" :label="t('approvals.note')" :rows="3" />
        <CalmButton tone="primary" type="submit">{{ t('app.save') }}</CalmButton>
      </AppForm>
    </AppSheet>
  </div>
</template>

<style scoped>
.note-offer {
  margin-top: -4px;
  padding: 0 var(--s1) 2px 0;
}
.write {
  flex: none;
  max-width: 100%;
  font-size: var(--text-xs);
  outline-offset: -3px;
}
q {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
</style>
