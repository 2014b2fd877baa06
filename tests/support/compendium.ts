import { enableAutoUnmount, mount } from '@vue/test-utils'
import { createPinia, setActivePinia } from 'pinia'
import { afterEach, vi } from 'vitest'
import type { Component } from 'vue'
import { useFamilyStore } from '@/stores/family'
import { useGmStore } from '@/stores/gm'
import { aFamily } from './family'

enableAutoUnmount(afterEach)
afterEach(() => vi.useRealTimers())

/** Mounts a Game Master's component over a family in memory, at that family's time. */
export function mountInFamily(component: Component, family = aFamily()) {
  vi.useFakeTimers({ now: family.at, toFake: ['Date', 'setInterval'] })
  const pinia = createPinia()
  setActivePinia(pinia)
  useFamilyStore().state = family.state
  vi.spyOn(useGmStore(), 'act').mockImplementation(async (action, input) => family.act(action, input))
  return { page: mount(component, { attachTo: document.body, global: { plugins: [pinia] } }), family }
}
