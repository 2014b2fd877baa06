import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import type { Pairing } from '@/model/rights'
import { NOT_YET, type SyncStatus } from '@/model/syncStatus'
import { withRevocation } from '@/services/syncMark'
import { PAIRING_KEY, readPairing, writePairing } from '@/storage/pairing'
import { useDeviceStore } from './device'

/** This device's place on a server, if it has one. It is small, so any page may ask. `sync.ts` does the work. */
export const usePairingStore = defineStore('pairing', () => {
  const device = useDeviceStore()
  const saved = shallowRef(readPairing())
  const wasRevoked = device.notes.revokedAs === saved.value?.deviceId
  const status = shallowRef<SyncStatus>(withRevocation(NOT_YET, wasRevoked))

  /** The demo is never on a server. */
  const pairing = computed(() => (device.space === 'family' ? saved.value : null))
  const isHeroDevice = computed(() => pairing.value?.role === 'hero')

  /** The heroes of a hero device. Any other device plays them all. */
  const onlyHeroes = computed(() => (isHeroDevice.value ? pairing.value?.heroes : undefined))

  const mayPlay = (heroId: string): boolean => onlyHeroes.value?.includes(heroId) ?? true

  function set(next: Pairing | null): void {
    writePairing((saved.value = next))
  }

  window.addEventListener('storage', ({ key }) => {
    if (key === PAIRING_KEY) saved.value = readPairing()
  })

  return { pairing, status, isHeroDevice, onlyHeroes, mayPlay, set }
})
