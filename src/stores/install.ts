import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import { installState, onInstallChange, promptInstall } from '@/platform/install'
import { type Persistence, readPersistence, requestPersistence } from '@/platform/persistence'

/** How this browser installs the app. `insecure` is plain HTTP, where it can't start offline. */
export type InstallWay = 'installed' | 'insecure' | 'apple' | 'prompt' | 'menu'

/** Whether the app is on the home screen, and whether the browser has promised to keep its data. */
export const useInstallStore = defineStore('install', () => {
  const state = shallowRef(installState())
  onInstallChange((next) => (state.value = next))

  const way = computed((): InstallWay => {
    const { installed, appleMobile, secure, canPrompt } = state.value
    if (installed) return 'installed'
    if (appleMobile) return 'apple'
    if (!secure) return 'insecure'
    return canPrompt ? 'prompt' : 'menu'
  })

  const persistence = shallowRef<Persistence | null>(null)

  async function checkPersistence(): Promise<void> {
    persistence.value = await readPersistence()
  }

  async function askToPersist(): Promise<void> {
    persistence.value = await requestPersistence()
  }

  return { way, persistence, prompt: promptInstall, checkPersistence, askToPersist }
})
