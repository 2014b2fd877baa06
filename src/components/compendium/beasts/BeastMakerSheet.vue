<script setup lang="ts">
import { ref, shallowRef, useId, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import BeastLookEditor from '@/components/art/BeastLookEditor.vue'
import AppForm from '@/components/form/AppForm.vue'
import TextField from '@/components/form/TextField.vue'
import ButtonPair from '@/components/gm/parts/ButtonPair.vue'
import AppSheet from '@/components/ui/AppSheet.vue'
import CalmButton from '@/components/ui/CalmButton.vue'
import { randomLook } from '@/content/beastParts'
import type { BeastLook } from '@/model/art'
import { eventIn } from '@/services/events'
import { archiveBeast, saveBeast } from '@/services/gm/compendium'
import type { FieldProblem } from '@/services/problems'
import { useFamilyStore } from '@/stores/family'
import { useGmStore } from '@/stores/gm'

/** Edits the family's beast with this id, or else makes a new one that starts out `like` a look. */
const props = defineProps<{ beastId?: string; like?: BeastLook }>()
const emit = defineEmits<{ saved: [beastId: string]; close: [] }>()

const { t } = useI18n()
const gm = useGmStore()
const formId = useId()

const beast = useFamilyStore().state.beast.get(props.beastId ?? '')
const title = t(beast ? 'beastMaker.edit' : 'beastMaker.new')
const name = ref(beast?.name ?? '')
const look = shallowRef<BeastLook>(beast?.look ?? props.like ?? randomLook(Math.random))
const problems = shallowRef<FieldProblem[]>([])
let isSaving = false

watch(name, () => (problems.value = []))

async function save(): Promise<void> {
  if (isSaving) return
  isSaving = true
  const outcome = await gm.act(saveBeast, { beastId: beast?.id, name: name.value, look: { ...look.value } })
  if (outcome.ok) return emit('saved', eventIn(outcome.events, 'saved')?.id ?? '')
  problems.value = outcome.refusal.problems
  isSaving = false
}

async function archive(beastId: string): Promise<void> {
  if ((await gm.act(archiveBeast, { beastId, archived: true })).ok) emit('close')
}
</script>

<template>
  <AppSheet :label="title" @close="emit('close')">
    <AppForm :id="formId" class="stack" :problems="problems" @submit="save">
      <h2 class="heading">{{ title }}</h2>
      <TextField v-model="name" field="name" :label="t('beastMaker.name')" />
      <BeastLookEditor v-model="look" />
    </AppForm>
    <template #footer>
      <ButtonPair>
        <CalmButton v-if="beast && !beast.archived" @click="archive(beast.id)">{{
          t('questEditor.archive')
        }}</CalmButton>
        <CalmButton tone="primary" type="submit" :form="formId">
          {{ t(beast?.archived ? 'beastMaker.saveAndBringBack' : 'beastMaker.save') }}
        </CalmButton>
      </ButtonPair>
    </template>
  </AppSheet>
</template>
