import { TREAT_IDEAS } from '@/content/treats'
import { DAY_PARTS } from '@/model/terms'
import { addPresets, presetPlan } from '@/services/compendium/powerLibrary'
import { markAway } from '@/services/gm/away'
import { setTerms } from '@/services/gm/banking'
import { changeSettings } from '@/services/gm/settings'
import { saveTreat } from '@/services/gm/stall'
import { pickedPlans, suggestedFor, type Wording } from '@/services/setup/starters'
import { aFamily, type TestFamily } from '@tests/support/family'
import { CHILDREN, FIRST_DAY, HOLIDAYS, TRUSTED_QUESTS } from './people'

/** Quests and Powers are named by their ids in the libraries. */
const byId: Wording = (key) => key.split('.')[1] ?? key

/** A family as set-up and the libraries make it, with every ready reward on the stall at its own price. */
export function foundTheFamily(): TestFamily {
  const picks = CHILDREN.map(({ id, plan, moreQuests }) => ({
    id,
    starterIds: [...suggestedFor(plan.age).map((starter) => starter.id), ...moreQuests],
  }))
  const family = aFamily({
    at: `${FIRST_DAY} 06:00`,
    heroes: Object.fromEntries(CHILDREN.map(({ id, plan }) => [id, plan])),
    quests: pickedPlans(picks, FIRST_DAY, byId).map((plan) => ({
      ...plan,
      needsApproval: !TRUSTED_QUESTS.includes(plan.title),
    })),
  })
  family.must(changeSettings, { trustedHour: true })
  for (const { id: heroId, powers, terms } of CHILDREN) {
    family.must(addPresets, { plans: powers.map((id) => presetPlan(id, [heroId], byId)), heroIds: [heroId] })
    family.must(setTerms, { heroId, terms })
  }
  for (const [title, idea] of Object.entries(TREAT_IDEAS))
    family.must(saveTreat, { plan: { ...idea, title, stock: null, heroIds: null } })
  for (const [from, to] of HOLIDAYS)
    family.must(markAway, { heroIds: null, from, to, parts: [...DAY_PARTS], pattern: null, label: 'Holiday' })
  return family
}
