import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import { addDays } from '@/services/calendar/days'
import { waitingClaims } from '@/services/gm/approvals'
import { acceptClock } from '@/services/gm/settings'
import { heroesOwed } from '@/services/town/paydayRecords'
import { readSettings, writeSettings } from '@/storage/device'
import { useBackupStore } from './backup'
import { useDeviceStore } from './device'
import { useFamilyStore } from './family'
import { useGmStore } from './gm'
import { useInstallStore } from './install'

/** The reminders, most urgent first, and for how many days each stays away once dismissed. */
const QUIET_DAYS = { clock: 1, setAside: 30, payday: 2, backup: 7, install: 90, stall: 90 }
export type Reminder = keyof typeof QUIET_DAYS

const KEY = 'chorebound.reminders'
const NEVER_DISMISSED: Record<Reminder, string> = {
  clock: '',
  setAside: '',
  payday: '',
  backup: '',
  install: '',
  stall: '',
}

/** What the Game Master should know about this device, and about the heroes' gold. */
export const useReminderStore = defineStore('reminders', () => {
  const backup = useBackupStore()
  const device = useDeviceStore()
  const family = useFamilyStore()
  const gm = useGmStore()
  const install = useInstallStore()

  const dismissedOn = shallowRef(readSettings(KEY, NEVER_DISMISSED))

  function isQuiet(reminder: Reminder): boolean {
    const day = dismissedOn.value[reminder]
    return day <= family.today && addDays(family.today, -QUIET_DAYS[reminder]) < day
  }

  const due = computed(() => {
    const applies: Record<Reminder, boolean> = {
      clock: family.isClockBehind,
      setAside: family.setAside.length > 0,
      payday: heroesOwed(family.state, family.today).length > 0,
      backup: backup.isReminderDue,
      install: device.space === 'family' && (install.way === 'apple' || install.way === 'prompt'),
      // It waits for an empty queue, so that it moves no claim under a thumb.
      stall:
        family.state.treat.size === 0 &&
        family.state.claim.size > 0 &&
        waitingClaims(family.state, family.today).length === 0,
    }
    return (Object.keys(QUIET_DAYS) as Reminder[]).filter((each) => applies[each] && !isQuiet(each))
  })

  function dismiss(reminder: Reminder): void {
    dismissedOn.value = { ...dismissedOn.value, [reminder]: family.today }
    writeSettings(KEY, dismissedOn.value)
  }

  /** The Game Master says that today's date is the right one. */
  async function acceptDate(): Promise<void> {
    if ((await gm.act(acceptClock, null)).ok) device.note({ latestDay: family.today })
  }

  return { due, dismiss, acceptDate }
})
