<script setup lang="ts">
import { storeToRefs } from 'pinia'
import { useI18n } from 'vue-i18n'
import TextField from '@/components/form/TextField.vue'
import NewPinFields from '@/components/gm/NewPinFields.vue'
import { useSetupDraftStore } from '@/stores/setupDraft'

const { t } = useI18n()
const { draft } = storeToRefs(useSetupDraftStore())
</script>

<template>
  <TextField
    v-model="draft.name"
    field="name"
    autocapitalize="words"
    :label="t('gm.familyName')"
    :hint="t('setup.family.nameHint')"
  />
  <NewPinFields v-model="draft.pin" :label="t('gm.pin')" />
</template>
