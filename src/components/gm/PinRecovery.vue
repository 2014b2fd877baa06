<script setup lang="ts">
import { ref } from 'vue'
import { useI18n } from 'vue-i18n'
import AppForm from '@/components/form/AppForm.vue'
import CalmButton from '@/components/ui/CalmButton.vue'
import { blankPin, checkedPin, hasPassed } from '@/services/setup/newPin'
import { useGmStore } from '@/stores/gm'
import NewPinFields from './NewPinFields.vue'
import SecretField from './SecretField.vue'

const { t } = useI18n()
const gm = useGmStore()

const phrase = ref('')
const isWrong = ref(false)
const entry = ref(blankPin())

async function recover(): Promise<void> {
  isWrong.value = false
  entry.value = checkedPin(entry.value)
  if (hasPassed(entry.value)) isWrong.value = (await gm.recover(phrase.value, entry.value.pin)) === null
}
</script>

<template>
  <AppForm class="panel stack" :problems="entry.problems" @submit="recover">
    <SecretField
      v-if="!gm.hasNoSecrets"
      v-model="phrase"
      autocapitalize="none"
      spellcheck="false"
      :label="t('gm.phrase.name')"
      :hint="t('gm.recovery.hint')"
      :mismatch="isWrong ? t('gm.recovery.wrong') : ''"
    />
    <NewPinFields v-model="entry" :label="t('gm.newPin.label')" />
    <CalmButton type="submit" tone="primary" :disabled="gm.wait > 0">{{
      t('gm.recovery.submit')
    }}</CalmButton>
  </AppForm>
</template>
