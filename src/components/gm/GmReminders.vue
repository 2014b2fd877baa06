<script setup lang="ts">
import { type Component, computed } from 'vue'
import { useI18n } from 'vue-i18n'
import IconClock from '~icons/ph/clock-counter-clockwise-bold'
import IconPayday from '~icons/ph/coins-bold'
import IconInstall from '~icons/ph/device-mobile-bold'
import IconBackup from '~icons/ph/download-simple-bold'
import IconGift from '~icons/ph/gift-bold'
import IconWarning from '~icons/ph/warning-bold'
import { useFormats } from '@/components/ui/format'
import { useNavigation } from '@/components/ui/navigation'
import { useBackupStore } from '@/stores/backup'
import { useDeviceStore } from '@/stores/device'
import { useFamilyStore } from '@/stores/family'
import { useInstallStore } from '@/stores/install'
import { usePairingStore } from '@/stores/pairing'
import { type Reminder, useReminderStore } from '@/stores/reminders'
import GmReminder from './GmReminder.vue'

interface Shown {
  icon: Component
  text: string
  action: string
  onAct: () => unknown
}

const { t } = useI18n()
const formats = useFormats()
const navigation = useNavigation()
const backup = useBackupStore()
const device = useDeviceStore()
const family = useFamilyStore()
const install = useInstallStore()
const place = usePairingStore()
const reminders = useReminderStore()

const toBackup = (): Pick<Shown, 'action' | 'onAct'> => ({
  action: t('gm.reminders.backUp'),
  onAct: () => navigation.open('/gm/backup'),
})

const WORDING: Record<Reminder, () => Shown> = {
  clock: () => ({
    icon: IconClock,
    text: t('gm.reminders.clock', {
      seen: formats.day(device.notes.latestDay),
      today: formats.day(family.today),
    }),
    action: t('gm.reminders.acceptClock'),
    onAct: reminders.acceptDate,
  }),
  setAside: () => {
    const key = family.setAside.some(({ why }) => why === 'newer') ? 'newer' : 'unreadable'
    return { icon: IconWarning, text: t(`gm.reminders.${key}`, family.setAside.length), ...toBackup() }
  },
  payday: () => ({
    icon: IconPayday,
    text: t('gm.reminders.payday'),
    action: t('gm.reminders.toPayday'),
    onAct: () => navigation.open('/gm/payday'),
  }),
  backup: () => ({
    icon: IconBackup,
    text: t(`gm.reminders.${backup.lastBackupAt ? 'oldBackup' : 'noBackup'}${place.pairing ? 'Here' : ''}`),
    ...toBackup(),
  }),
  install: () => ({
    icon: IconInstall,
    text: t(`gm.reminders.install.${install.way}`),
    action: t(`gm.reminders.installAction.${install.way}`),
    onAct: () => (install.way === 'prompt' ? install.prompt() : navigation.open('/gm/backup')),
  }),
  stall: () => ({
    icon: IconGift,
    text: t('gm.reminders.stall'),
    action: t('gm.reminders.toStall'),
    onAct: () => navigation.open('/gm/compendium/rewards'),
  }),
}

/** One at a time, so that the claims stay in view. */
const shown = computed(() => reminders.due.slice(0, 1))
</script>

<template>
  <ul v-if="shown.length > 0" :aria-label="t('gm.reminders.name')" data-one-tap>
    <GmReminder
      v-for="each in shown"
      :key="each"
      v-bind="WORDING[each]()"
      @dismiss="reminders.dismiss(each)"
    />
  </ul>
</template>
