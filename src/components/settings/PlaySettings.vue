<script setup lang="ts">
import { reactive } from 'vue'
import { useI18n } from 'vue-i18n'
import IconPlay from '~icons/ph/sword-bold'
import ChipField from '@/components/form/ChipField.vue'
import LanguageField from '@/components/form/LanguageField.vue'
import SwitchField from '@/components/form/SwitchField.vue'
import { changeSettings } from '@/services/gm/settings'
import { isChoresFirst } from '@/services/hero/choresFirst'
import { isOneAtATime } from '@/services/hero/introductions'
import { useDeviceStore } from '@/stores/device'
import { useFamilyStore } from '@/stores/family'
import { useFeedbackStore } from '@/stores/feedback'
import { useGmStore } from '@/stores/gm'
import { useLanguageStore } from '@/stores/language'
import PlayTimeField from './PlayTimeField.vue'
import SettingsSection from './SettingsSection.vue'
import ValeHoursField from './ValeHoursField.vue'

const { t } = useI18n()
const device = useDeviceStore()
const family = useFamilyStore()
const feedback = useFeedbackStore()
const gm = useGmStore()
const language = useLanguageStore()

const themes = (['auto', 'light', 'dark'] as const).map((value) => ({
  value,
  label: t(`settings.play.themes.${value}`),
}))

const RULES = ['choresFirst', 'oneAtATime', 'ambushes', 'trustedHour', 'ranking', 'openBoard'] as const
type Rule = (typeof RULES)[number]

/** Shown until the save ends, so that the switch goes back if it fails. */
const wanted = reactive<Partial<Record<Rule, boolean>>>({})

function isSet(rule: Rule): boolean {
  if (rule === 'choresFirst') return isChoresFirst(family.state)
  return rule === 'oneAtATime' ? isOneAtATime(family.state) : (family.family?.[rule] ?? false)
}

async function setRule(rule: Rule, isOn: boolean): Promise<void> {
  wanted[rule] = isOn
  await gm.act(changeSettings, { [rule]: isOn })
  wanted[rule] = undefined
}
</script>

<template>
  <SettingsSection :title="t('settings.play.title')" :icon="IconPlay">
    <PlayTimeField />
    <ValeHoursField />
    <SwitchField
      v-for="rule in RULES"
      :key="rule"
      :model-value="wanted[rule] ?? isSet(rule)"
      :label="t(`settings.play.${rule}`)"
      :hint="t(`settings.play.${rule}Hint`)"
      @update:model-value="setRule(rule, $event)"
    />
    <SwitchField
      :model-value="!feedback.isMuted"
      :label="t('settings.play.sound')"
      :hint="t('settings.play.soundHint')"
      @update:model-value="feedback.toggleMute"
    />
    <LanguageField
      :model-value="device.settings.language"
      :label="t('gm.language.ofDevice')"
      :hint="t('gm.language.ofDeviceHint')"
      :unset="t('gm.language.browsers')"
      @update:model-value="language.choose"
    />
    <ChipField
      :model-value="device.settings.theme"
      :label="t('settings.play.theme')"
      :options="themes"
      @update:model-value="device.set({ theme: $event })"
    />
  </SettingsSection>
</template>
