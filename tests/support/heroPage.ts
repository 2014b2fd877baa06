import { flushPromises } from '@vue/test-utils'
import { vi } from 'vitest'
import { type Component, defineComponent, h } from 'vue'
import { useFamilyStore } from '@/stores/family'
import { useHeroStore } from '@/stores/hero'
import { mountInFamily } from './compendium'
import { found, type TestFamily } from './family'

/** Mounts one of Ada's components over a family in memory. Her actions are played on that family. */
export function mountForAda(component: Component, family: TestFamily, props: object = {}) {
  const forAda = defineComponent(() => {
    const store = useFamilyStore()
    useHeroStore().id = 'ada'
    vi.spyOn(store, 'act').mockImplementation(async (action, input) => {
      const outcome = family.act(action, input)
      store.state = family.state
      return outcome
    })
    return () => h(component, props)
  })
  const { page } = mountInFamily(forAda, family)
  async function tap(name: string) {
    const buttons = page.findAll('button')
    const button = buttons.find((each) => (each.attributes('aria-label') ?? each.text()).startsWith(name))
    await found(button, `button "${name}"`).trigger('click')
    await flushPromises()
  }
  return { page, tap, texts: (id: string) => page.findAll(`[data-testid=${id}]`).map((each) => each.text()) }
}
