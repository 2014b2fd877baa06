<script setup lang="ts">
import { ref } from 'vue'
import { useI18n } from 'vue-i18n'
import IconPlay from '~icons/ph/sword-bold'
import ChipField from '@/components/form/ChipField.vue'
import SwitchField from '@/components/form/SwitchField.vue'
import { changeSettings } from '@/services/gm/settings'
import { useDeviceStore } from '@/stores/device'
import { useFamilyStore } from '@/stores/family'
import { useFeedbackStore } from '@/stores/feedback'
import { useGmStore } from '@/stores/gm'
import SettingsSection from './SettingsSection.vue'

const { t } = useI18n()
const device = useDeviceStore()
const family = useFamilyStore()
const feedback = useFeedbackStore()
const gm = useGmStore()

const themes = (['auto', 'light', 'dark'] as const).map((value) => ({
  value,
  label: t(`settings.play.themes.${value}`),
}))

/** Shown until the save ends, so that the switch goes back if it fails. */
const wanted = ref<boolean>()

async function setAmbushes(ambushes: boolean): Promise<void> {
  wanted.value = ambushes
  await gm.act(changeSettings, { ambushes })
  wanted.value = undefined
}
</script>

<template>
  <SettingsSection :title="t('settings.play.title')" :icon="IconPlay">
    <SwitchField
      :model-value="wanted ?? family.family?.ambushes ?? false"
      :label="t('settings.play.ambushes')"
      :hint="t('settings.play.ambushesHint')"
      @update:model-value="setAmbushes"
    />
    <SwitchField
      :model-value="!feedback.isMuted"
      :label="t('settings.play.sound')"
      :hint="t('settings.play.soundHint')"
      @update:model-value="feedback.toggleMute"
    />
    <ChipField
      :model-value="device.settings.theme"
      :label="t('settings.play.theme')"
      :options="themes"
      @update:model-value="device.set({ theme: $event })"
    />
  </SettingsSection>
</template>
