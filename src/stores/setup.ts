import { defineStore } from 'pinia'
import { computed } from 'vue'
import { i18n, loadWords } from '@/locales'
import { deviceWeekStart, deviceZone } from '@/platform/clock'
import type { CalendarPlan } from '@/services/calendar/familyCalendar'
import { NO_NOTES } from '@/storage/device'
import { useDeviceStore } from './device'
import { useFamilyStore } from './family'

export const deviceCalendar = (): CalendarPlan => ({
  zone: deviceZone(),
  dayStartHour: 0,
  weekStart: deviceWeekStart(),
})

export const word = (key: string): string => i18n.global.t(key)

/** How a device gets its family: a real one, or the demo, which is kept apart. */
export const useSetupStore = defineStore('setup', () => {
  const device = useDeviceStore()
  const family = useFamilyStore()

  const isDemo = computed(() => device.space === 'demo')

  /** False when it couldn't be saved, which the notices explain. */
  async function startDemo(): Promise<boolean> {
    const [{ foundDemoFamily }] = await Promise.all([
      import('@/services/setup/demoFamily'),
      loadWords('library', 'welcome', 'powerLibrary', 'gmRewards'),
    ])
    await family.enter('demo')
    if (!family.family)
      await family.act(foundDemoFamily, { calendar: deviceCalendar(), word }, { quiet: true })
    if (family.family) await family.openRecord()
    else await family.enter('family')
    return isDemo.value
  }

  /** Throws the demo away. The app then shows the real family, or the welcome page if there is none. */
  async function leaveDemo(): Promise<void> {
    if (!isDemo.value) return
    await family.withVault((vault) => vault.destroy())
    device.note(NO_NOTES)
    await family.enter('family')
    await family.openRecord()
  }

  /** A tab whose demo was thrown away by another tab is still in its space, where no real family belongs. */
  async function makeRoom(): Promise<void> {
    if (isDemo.value && !family.family) await family.enter('family')
  }

  return { isDemo, startDemo, leaveDemo, makeRoom }
})
