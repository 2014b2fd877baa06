import type { PresetId } from '@/content/powers'
import { TREAT_IDEAS } from '@/content/treats'
import type { FamilyState } from '@/model/state'
import { addPresets, presetPlan } from '../compendium/powerLibrary'
import { changeBoss } from '../fame/bossSettings'
import { setTerms } from '../gm/banking'
import { giveItem, unlockTool } from '../gm/gear'
import { changeSettings } from '../gm/settings'
import { saveTreat } from '../gm/stall'
import { holdTool } from '../items/equipment'
import type { ToolName } from '../items/ItemRules'
import { type Action, type Context, inTurn, type Outcome } from '../outcome'
import { deposit, setGoal } from '../town/bank'
import type { Wording } from './starters'

type Step = (state: FamilyState, context: Context) => Outcome

const step =
  <Input>(action: Action<Input>, input: Input): Step =>
  (state, context) =>
    action(state, input, context)

const run = (state: FamilyState, steps: Step[], context: Context): Outcome =>
  inTurn(
    state,
    steps.map((each) => (next) => each(next, context)),
  )

const heroId = 'fox'

const FOX_TOOLS: ToolName[] = ['Ice Wand', 'Fire Wand', "Tesla's Bolt", "X's Invisibility", "Chronos' Clock"]
const FOX_POWERS: PresetId[] = ['stop', 'snooze', 'extra-time', 'quiet-day', 'royal-feast']
const SHARED_POWERS: PresetId[] = ['mend', 'song-spell']
const RATE = { gp: 100, minor: 100, currency: 'USD' }
const TREATS = ['music', 'story', 'screen', 'pancakes', 'iceCream', 'pizza'] as const

/** Fox has no share of earnings saved, so that a quest's whole pay shows in the purse. */
export function startSaving(state: FamilyState, word: Wording, context: Context): Outcome {
  const plan = { title: word('demo.goal'), picture: 'skateboard', gp: 200 }
  const terms = { share: 0, allowance: 0, interest: 5, rate: RATE }
  const steps = [
    step(setGoal, { heroId, plan }),
    step(deposit, { heroId, gp: 60 }),
    step(setTerms, { heroId, terms }),
  ]
  return run(state, steps, context)
}

export function furnishDemo(state: FamilyState, word: Wording, context: Context): Outcome {
  const presets = (ids: PresetId[], heroIds: string[]): Step =>
    step(addPresets, { plans: ids.map((id) => presetPlan(id, heroIds, word)), heroIds })
  const treats = TREATS.map((id) =>
    step(saveTreat, {
      plan: { ...TREAT_IDEAS[id], title: word(`rewardIdeas.${id}`), stock: null, heroIds: null },
    }),
  )
  const steps = [
    ...FOX_TOOLS.map((name) => step(unlockTool, { heroId, name, unlocked: true })),
    step(giveItem, { heroId, item: 'Bomb', count: 3 }),
    step(giveItem, { heroId, item: 'Health Potion', count: 2 }),
    step(holdTool, { heroId, hand: 0, name: 'Bombs' }),
    step(holdTool, { heroId, hand: 1, name: 'Ice Wand' }),
    presets(FOX_POWERS, [heroId]),
    presets(SHARED_POWERS, [heroId, 'owl']),
    ...treats,
    step(changeSettings, { oneAtATime: false }),
    step(setTerms, { heroId, terms: { share: 0, allowance: 20, interest: 5, rate: RATE } }),
    step(changeBoss, { prize: word('demo.prize'), picture: 'popcorn' }),
  ]
  return run(state, steps, context)
}
