<script setup lang="ts">
import { ref } from 'vue'
import { useI18n } from 'vue-i18n'
import IconDemo from '~icons/ph/flask-bold'
import CalmButton from '@/components/ui/CalmButton.vue'
import { useSetupStore } from '@/stores/setup'
import SettingsSection from './SettingsSection.vue'

const { t } = useI18n()
const setup = useSetupStore()
const isLeaving = ref(false)

async function leave(): Promise<void> {
  isLeaving.value = true
  await setup.leaveDemo()
  isLeaving.value = false
}
</script>

<template>
  <SettingsSection :title="t('settings.demo.title')" :icon="IconDemo">
    <p>{{ t('settings.demo.text') }}</p>
    <CalmButton tone="primary" :disabled="isLeaving" @click="leave">{{
      t('settings.demo.leave')
    }}</CalmButton>
  </SettingsSection>
</template>
