import { watch } from 'vue'
import { endTrustedHours, trustedHours } from '@/services/powers/trustedHour'
import { useDeviceStore } from './device'
import { useFamilyStore } from './family'

/** During a Trusted Hour the device notes the time, so that it can tell when its clock is set back. */
export function watchTrustedHours(): void {
  const device = useDeviceStore()
  const family = useFamilyStore()
  watch(
    () => family.isOpen && family.now.at,
    (at) => {
      if (!at) return
      const seenAt = device.notes.trustSeenAt
      const isOn = trustedHours(family.state).length > 0
      if (isOn || seenAt) device.note({ trustSeenAt: isOn ? at : 0 })
      if (isOn) void family.act(endTrustedHours, { seenAt }, { quiet: true })
    },
    { immediate: true },
  )
}
