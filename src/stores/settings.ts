import { defineStore } from 'pinia'
import { computed } from 'vue'
import { deviceZone, knownZones } from '@/platform/clock'
import { random } from '@/platform/random'
import { calendarOf, type CalendarPlan } from '@/services/calendar/familyCalendar'
import { newRecoveryPhrase } from '@/services/gm/secrets'
import { changeCalendar, changeSettings } from '@/services/gm/settings'
import { type Action, inTurn, type Outcome } from '@/services/outcome'
import { useFamilyStore } from './family'
import { useGmStore } from './gm'
import { useReminderStore } from './reminders'

export type FamilySettings = CalendarPlan & { name: string }

export const drawPhrase = (): string => newRecoveryPhrase(random)

const changeBoth: Action<FamilySettings> = (state, settings, context) =>
  inTurn(state, [
    (next) => changeSettings(next, settings, context),
    (next) => changeCalendar(next, settings, context),
  ])

/** The family's name and calendar. */
export const useSettingsStore = defineStore('settings', () => {
  const family = useFamilyStore()
  const gm = useGmStore()

  const saved = computed((): FamilySettings => {
    const { zone, dayStartHour, weekStart } = calendarOf(family.state)
    return { name: family.family?.name ?? '', zone, dayStartHour, weekStart }
  })

  /** Browsers leave some names out of their list, such as UTC. */
  const zones = computed(() => [...new Set([...knownZones(), deviceZone(), saved.value.zone, 'UTC'])].sort())

  /** A new zone or turning hour can put today a day back, which is no sign of a tampered clock. */
  async function save(settings: FamilySettings): Promise<Outcome> {
    const wasBehind = family.isClockBehind
    const outcome = await gm.act(changeBoth, settings)
    if (!wasBehind && family.isClockBehind) await useReminderStore().acceptDate()
    return outcome
  }

  return { saved, zones, save }
})
