<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import NamedPicture from '@/components/compendium/editor/NamedPicture.vue'
import AppForm from '@/components/form/AppForm.vue'
import TextField from '@/components/form/TextField.vue'
import StatusLine from '@/components/settings/StatusLine.vue'
import CalmButton from '@/components/ui/CalmButton.vue'
import { changeBoss } from '@/services/fame/bossSettings'
import type { FieldProblem } from '@/services/problems'
import { useGmStore } from '@/stores/gm'

const saved = defineProps<{ prize: string; picture: string }>()

const { t } = useI18n()
const gm = useGmStore()

const form = ref({ ...saved })
const problems = ref<FieldProblem[]>([])
const wasSaved = ref(false)

const isChanged = computed(
  () => form.value.prize.trim() !== saved.prize || form.value.picture !== saved.picture,
)
watch(saved, () => (form.value = { ...saved }))

async function save(): Promise<void> {
  const outcome = await gm.act(changeBoss, form.value)
  problems.value = outcome.ok ? [] : outcome.refusal.problems
  wasSaved.value = outcome.ok
}
</script>

<template>
  <AppForm class="stack" :problems="problems" @submit="save">
    <NamedPicture v-model="form.picture" :first="['treats', 'fun']" :label="t('gmFame.settings.picture')">
      <TextField
        v-model="form.prize"
        field="prize"
        :label="t('gmFame.settings.prize')"
        :hint="t('gmFame.settings.prizeHint')"
        :placeholder="t('gmFame.settings.prizeExample')"
        enterkeyhint="done"
      />
    </NamedPicture>
    <CalmButton type="submit" :tone="isChanged ? 'primary' : 'plain'">{{
      t('gmFame.settings.save')
    }}</CalmButton>
    <StatusLine
      :warning="isChanged"
      :text="isChanged ? t('gmFame.settings.unsaved') : wasSaved ? t('gmFame.settings.saved') : ''"
    />
  </AppForm>
</template>
