import { computed, type ComputedRef, onScopeDispose, type Ref, shallowRef, watch } from 'vue'
import type { Direction, Side } from '@/model/templeTerms'
import { isStill } from '@/components/ui/motion'
import { eventIn, type EventOf, type GameEvent } from '@/services/events'
import type { ByHero } from '@/services/hero/heroAction'
import { ITEM_RULES, type ToolName } from '@/services/items/ItemRules'
import { tryTool, useToolInTemple } from '@/services/items/ItemUse'
import type { Action, Outcome, Refusal } from '@/services/outcome'
import { startFreeFight } from '@/services/temple/freeFight'
import { type Here, isSealed } from '@/services/temple/here'
import { goBack, walk } from '@/services/temple/moving'
import { freePegasus, openChest, refresh } from '@/services/temple/rooms'
import { type SoundName, useFeedbackStore } from '@/stores/feedback'
import type { Deed } from './roomOffer'
import type { TempleSession } from './session'
import type { Visit } from './visit'
import { sidesOf, wayBack } from './ways'

/** Something that just happened, for the room to act out. Its number starts the animation afresh. */
export type Moment = (
  | EventOf<'used' | 'unlocked' | 'unsealed' | 'answered' | 'refreshed' | 'consumed' | 'trapped'>
  | { type: 'bumped'; direction: Direction }
) & { number: number }

/** The one sheet or dialog that covers the room. */
export type Overlay =
  | EventOf<'found' | 'freed' | 'trapped'>
  | { type: 'map' | 'bag' | 'ring' | 'quest' | 'riddle' | 'shop' | 'sign' }
  | { type: 'tool' | 'aim'; name: ToolName }

/** The room's styles take as long over the walk to a door. */
const WALK_MS = 220
/** So that a double tap takes one step. */
const SETTLE_MS = 160
const MOMENT_MS = 2400
const REFUSAL_MS = 6000

const SOUNDS: Partial<Record<GameEvent['type'], SoundName>> = {
  used: 'spell',
  unlocked: 'till',
  refreshed: 'drink',
  consumed: 'drink',
  trapped: 'strike',
  found: 'coins',
  bought: 'till',
}

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms))

/** A failure to save has a notice of its own. */
const toldIn = (outcome: Outcome): Refusal | undefined =>
  outcome.ok || outcome.refusal.code === 'not-saved' ? undefined : outcome.refusal

export interface TemplePlay {
  /** The room on screen: the one being left during a walk, and the last one after a visit ends. */
  shown: ComputedRef<Here | undefined>
  /** The way that the hero is walking out. */
  leaving: Ref<Direction | undefined>
  isBusy: Ref<boolean>
  moment: Ref<Moment | undefined>
  /** Why the last thing tried in the room didn't work, for its plate to say. */
  refused: Ref<Refusal | undefined>
  overlay: Ref<Overlay | undefined>
  /** Takes an action and acts it out. Resolves to its events, or to undefined if it was refused. */
  play<Input extends ByHero>(
    action: Action<Input>,
    input: Omit<Input, 'heroId'>,
  ): Promise<GameEvent[] | undefined>
  go(direction: Direction): Promise<void>
  perform(deed: Deed): void
  use(name: ToolName, side?: Side): void
}

/** Takes the hero's actions in a temple, and turns what they did into sound, motion and dialogs. */
export function useTemplePlay(session: TempleSession, { here, last, condition }: Visit): TemplePlay {
  const feedback = useFeedbackStore()
  const held = shallowRef<Here>()
  const latest = computed(
    () => last.value && condition.value && { ...last.value, condition: condition.value },
  )
  const shown = computed(() => held.value ?? latest.value)
  const leaving = shallowRef<Direction>()
  const isBusy = shallowRef(false)
  const moment = shallowRef<Moment>()
  const refused = shallowRef<Refusal>()
  const overlay = shallowRef<Overlay>()

  let count = 0
  let timer: ReturnType<typeof setTimeout> | undefined
  onScopeDispose(() => clearTimeout(timer))

  watch(refused, (refusal, _, onCleanup) => {
    if (!refusal) return
    feedback.play('refuse')
    const fading = setTimeout(() => (refused.value = undefined), REFUSAL_MS)
    onCleanup(() => clearTimeout(fading))
  })

  function show(next: Moment): void {
    moment.value = next
    clearTimeout(timer)
    timer = setTimeout(() => (moment.value = undefined), MOMENT_MS)
  }

  function actOut(events: GameEvent[]): void {
    const types = ['trapped', 'unlocked', 'used', 'unsealed', 'answered', 'refreshed', 'consumed'] as const
    const acted = types.map((type) => eventIn(events, type)).find(Boolean)
    if (acted) show({ ...acted, number: ++count })
    const told = eventIn(events, 'found') ?? eventIn(events, 'freed') ?? eventIn(events, 'trapped')
    if (told && !eventIn(events, 'fainted')) overlay.value = told
    const [answered, find] = [eventIn(events, 'answered'), eventIn(events, 'found')?.find]
    const sound = events.map(({ type }) => SOUNDS[type]).findLast(Boolean)
    if (told?.type === 'freed') feedback.celebrate('level')
    else if (acted?.type === 'unsealed' || find?.type === 'tool' || find?.type === 'treat')
      feedback.celebrate('win')
    else if (answered) feedback.play(answered.isRight ? 'claim' : 'untick')
    else if (sound) feedback.play(sound)
  }

  const play: TemplePlay['play'] = async (action, input) => {
    // A sheet hides the plate, so there the app's own banner tells a refusal.
    const quiet = !overlay.value
    const outcome = await session.act(action, input, { quiet })
    refused.value = quiet ? toldIn(outcome) : undefined
    if (outcome.ok) actOut(outcome.events)
    return outcome.ok ? outcome.events : undefined
  }

  /** The hero sets off at once, while the step is being saved. */
  async function go(direction: Direction): Promise<void> {
    const from = here.value
    if (!from || isBusy.value) return
    const look = direction === 'up' || direction === 'down' ? 'open' : sidesOf(from)[direction]
    const isRetreat = isSealed(from) && direction === wayBack(from)
    const setsOff = isRetreat || (!isSealed(from) && (look === 'open' || look === 'cracked'))
    isBusy.value = true
    held.value = shown.value
    if (setsOff) [leaving.value, moment.value] = [direction, undefined]
    else show({ type: 'bumped', direction, number: ++count })
    if (setsOff) feedback.play(look === 'cracked' ? 'spell' : 'tap')
    const [outcome] = await Promise.all([
      isRetreat
        ? session.act(goBack, {}, { quiet: true })
        : session.act(walk, { from: from.visit.room, direction }, { quiet: true }),
      pause(setsOff && !isStill() ? WALK_MS : 0),
    ])
    held.value = leaving.value = undefined
    refused.value = toldIn(outcome)
    if (outcome.ok) actOut(outcome.events)
    await pause(SETTLE_MS)
    isBusy.value = false
  }

  const open = (type: 'quest' | 'riddle' | 'shop') => (): void => void (overlay.value = { type })
  const DEEDS: Record<Deed, () => unknown> = {
    fight: async () => (await play(startFreeFight, {})) && feedback.play('ambush'),
    quest: open('quest'),
    riddle: open('riddle'),
    shop: open('shop'),
    open: () => play(openChest, {}),
    free: () => play(freePegasus, {}),
    drink: () => play(refresh, {}),
    rest: () => play(refresh, {}),
    up: () => go('up'),
    down: () => go('down'),
  }

  function use(name: ToolName, side?: Side): void {
    if (!here.value || leaving.value) return
    const { temple, handy } = ITEM_RULES[name]
    const step = tryTool(session.state.value, here.value, { name, side }, { now: session.now.value })
    const needsAim = 'refusal' in step && step.refusal.code === 'pick-a-side'
    overlay.value = needsAim ? { type: 'aim', name } : handy && !temple ? { type: 'tool', name } : undefined
    if (overlay.value) feedback.play('tap')
    else void play(useToolInTemple, { name, side })
  }

  return {
    ...{ shown, leaving, isBusy, moment, refused, overlay, play, go, use },
    perform: (deed) => void (leaving.value ?? DEEDS[deed]()),
  }
}
