<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import TextField from '@/components/form/TextField.vue'
import { LIMITS } from '@/model/terms'
import type { NewPin } from '@/services/setup/newPin'
import SecretField from './SecretField.vue'

defineProps<{ label: string }>()
const entry = defineModel<NewPin>({ required: true })

const { t } = useI18n()
const HIDDEN_DIGITS = { type: 'password', inputmode: 'numeric' }
</script>

<template>
  <TextField
    v-model="entry.pin"
    v-bind="HIDDEN_DIGITS"
    field="pin"
    :label="label"
    :hint="t('gm.newPin.hint', { min: LIMITS.pinMin, max: LIMITS.pinMax })"
  />
  <SecretField
    v-model="entry.again"
    v-bind="HIDDEN_DIGITS"
    :label="t('gm.newPin.again')"
    :mismatch="entry.differs ? t('gm.newPin.differs') : ''"
  />
</template>
