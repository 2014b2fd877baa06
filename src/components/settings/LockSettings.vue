<script setup lang="ts">
import { ref } from 'vue'
import { useI18n } from 'vue-i18n'
import IconLock from '~icons/ph/lock-key-bold'
import SwitchField from '@/components/form/SwitchField.vue'
import RecoveryPhrase from '@/components/setup/RecoveryPhrase.vue'
import CalmButton from '@/components/ui/CalmButton.vue'
import { DEMO_PIN } from '@/content/demo'
import { setRecoveryPhrase } from '@/services/gm/secrets'
import { useDeviceStore } from '@/stores/device'
import { useGmStore } from '@/stores/gm'
import { drawPhrase } from '@/stores/settings'
import { useSetupStore } from '@/stores/setup'
import ConfirmSheet from '@/components/gm/parts/ConfirmSheet.vue'
import ChangePinSheet from './ChangePinSheet.vue'
import SettingsSection from './SettingsSection.vue'
import StatusLine from './StatusLine.vue'

const { t } = useI18n()
const device = useDeviceStore()
const gm = useGmStore()
const setup = useSetupStore()

const isChangingPin = ref(false)
const phrase = ref('')
const news = ref('')

function onPinSaved(): void {
  isChangingPin.value = false
  news.value = t('settings.lock.pinSaved')
}

async function savePhrase(): Promise<void> {
  if (!(await gm.act(setRecoveryPhrase, { phrase: phrase.value })).ok) return
  phrase.value = ''
  news.value = t('settings.lock.phraseSaved')
}
</script>

<template>
  <SettingsSection :title="t('settings.lock.title')" :icon="IconLock">
    <SwitchField
      :model-value="device.notes.stayUnlocked"
      :label="t('settings.lock.stay')"
      :hint="t('settings.lock.stayHint')"
      @update:model-value="gm.stayUnlocked"
    />
    <p v-if="setup.isDemo" class="soft">{{ t('settings.lock.demo', { pin: DEMO_PIN }) }}</p>
    <template v-else>
      <CalmButton @click="isChangingPin = true">{{ t('settings.lock.changePin') }}</CalmButton>
      <CalmButton @click="phrase = drawPhrase()">{{ t('settings.lock.newPhrase') }}</CalmButton>
    </template>
    <StatusLine :text="news" />
    <ChangePinSheet v-if="isChangingPin" @saved="onPinSaved" @close="isChangingPin = false" />
    <ConfirmSheet
      v-if="phrase"
      harmless
      :title="t('settings.lock.newPhrase')"
      :confirm="t('gm.phrase.written')"
      @confirm="savePhrase"
      @close="phrase = ''"
    >
      <p>{{ t('settings.lock.phraseEffect') }}</p>
      <RecoveryPhrase :phrase="phrase" />
    </ConfirmSheet>
  </SettingsSection>
</template>
