import { defineStore } from 'pinia'
import { shallowRef, watch } from 'vue'
import { afterPaint, readClock } from '@/platform/clock'
import { calendarOf } from '@/services/calendar/familyCalendar'
import { assumeStretch, type Stretch, stretchFrom } from '@/services/calendar/zone'
import { readSettings, writeSettings } from '@/storage/device'
import { useFamilyStore } from './family'

const STRETCH_KEY = 'chorebound.zone'
const NO_STRETCH: Stretch = { zone: '', offset: 0, from: 0, until: 0 }

export const useLaunchStore = defineStore('launch', () => {
  /** True until the app's first frame is on the screen. All but the first cards waits for the second. */
  const isFirstFrame = shallowRef(false)

  /** `mount` puts the first page up, from the snapshot. The record is opened once that has been drawn. */
  async function launch(mount: () => Promise<void>): Promise<void> {
    isFirstFrame.value = true
    assumeStretch(readSettings(STRETCH_KEY, NO_STRETCH))
    const family = useFamilyStore()
    await family.start()
    await mount()
    await afterPaint()
    assumeStretch(null)
    isFirstFrame.value = false
    await family.openRecord()
    const note = (zone: string): boolean => writeSettings(STRETCH_KEY, stretchFrom(readClock(), zone))
    watch([() => calendarOf(family.state).zone, () => family.today], ([zone]) => note(zone), {
      immediate: true,
    })
  }

  return { isFirstFrame, launch }
})
