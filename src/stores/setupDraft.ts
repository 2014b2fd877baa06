import { defineStore } from 'pinia'
import { computed, ref } from 'vue'
import { starterFace } from '@/content/faceParts'
import { newId, random } from '@/platform/random'
import { familyDay } from '@/services/calendar/zone'
import { newRecoveryPhrase } from '@/services/gm/secrets'
import { checkFamilyName } from '@/services/gm/settings'
import type { Action } from '@/services/outcome'
import type { FieldProblem } from '@/services/problems'
import { blankHero, firstFault, type HeroDraft, heroesAndQuests, withoutBlanks } from '@/services/setup/draft'
import { foundFamily } from '@/services/setup/foundFamily'
import { blankPin, checkedPin, hasPassed, type NewPin } from '@/services/setup/newPin'
import { loadDrawFace } from './faces'
import { useFamilyStore } from './family'
import { useInstallStore } from './install'
import { deviceCalendar, useSetupStore, word } from './setup'

export const SETUP_STEPS = ['family', 'phrase', 'heroes', 'quests'] as const
export type SetupStep = (typeof SETUP_STEPS)[number]

interface Draft {
  step: SetupStep
  name: string
  pin: NewPin
  phrase: string
  heroes: HeroDraft[]
  /** The hero whose fields or quests are shown. */
  heroId: string
  problems: FieldProblem[]
}

function blankDraft(): Draft {
  const hero = blankHero(newId(), [])
  const secrets = { pin: blankPin(), phrase: newRecoveryPhrase(random) }
  return { step: 'family', name: '', ...secrets, heroes: [hero], heroId: hero.id, problems: [] }
}

/** What has been typed at set-up. It outlives the page, so a back gesture loses nothing, but it is never written down. */
export const useSetupDraftStore = defineStore('setupDraft', () => {
  const family = useFamilyStore()
  const draft = ref(blankDraft())

  const hero = computed(() => draft.value.heroes.find(({ id }) => id === draft.value.heroId))

  function showHero(heroId: string, problems: FieldProblem[] = []): void {
    Object.assign(draft.value, { heroId, problems })
  }

  function heroesPass(): boolean {
    const heroes = (draft.value.heroes = withoutBlanks(draft.value.heroes))
    const fault = firstFault(heroes)
    showHero(fault?.id ?? heroes[0]?.id ?? '', fault?.problems)
    return !fault
  }

  function addHero(): void {
    if (!heroesPass()) return
    const added = blankHero(newId(), draft.value.heroes)
    draft.value.heroes.push(added)
    showHero(added.id)
  }

  function removeHero(): void {
    const others = draft.value.heroes.filter(({ id }) => id !== draft.value.heroId)
    const last = others.at(-1)
    if (!last) return
    draft.value.heroes = others
    showHero(last.id)
  }

  function familyPasses(): boolean {
    const pin = checkedPin(draft.value.pin)
    const problems = [...checkFamilyName(draft.value.name), ...pin.problems]
    Object.assign(draft.value, { pin, problems })
    return problems.length === 0 && hasPassed(pin)
  }

  /** Forwards only past a step with nothing wrong in it. False when there is no step that way. */
  function move(by: 1 | -1): boolean {
    const { step } = draft.value
    const to = SETUP_STEPS[SETUP_STEPS.indexOf(step) + by]
    if (!to) return false
    const isHeld =
      by === 1 && ((step === 'family' && !familyPasses()) || (step === 'heroes' && !heroesPass()))
    if (!isHeld) Object.assign(draft.value, { step: to, problems: [] })
    return true
  }

  const found: Action<Draft> = (state, { name, pin: { pin }, phrase, heroes }, context) => {
    const calendar = deviceCalendar()
    const members = heroesAndQuests(heroes, familyDay(context.now.at, calendar), word)
    return foundFamily(state, { name, calendar, pin, recoveryPhrase: phrase, ...members }, context)
  }

  /** For a parent who was quicker than the drawings. Without them a hero is still saved, with a plain face. */
  async function drawMissingFaces(): Promise<void> {
    const draw = await loadDrawFace().catch(() => undefined)
    for (const { plan, place } of draft.value.heroes) plan.face ??= draw?.(starterFace(place))
  }

  /** The one save. True once the device has a family; otherwise the notices say why not. */
  async function finish(): Promise<boolean> {
    await Promise.all([useSetupStore().makeRoom(), drawMissingFaces()])
    if ((await family.act(found, draft.value)).ok) void useInstallStore().askToPersist()
    return family.family !== undefined
  }

  function forget(): void {
    draft.value = blankDraft()
  }

  return { draft, hero, showHero, addHero, removeHero, move, finish, forget }
})
