import { PACK_NAMES } from '@/content/pack'
import type { FamilyState } from '@/model/state'
import { type OwnRiddle, type Room, templeSchema } from '@/model/temple'
import { type Day, LIMITS } from '@/model/terms'
import { fingerprint, setDetails } from '../creator/painting'
import type { TempleDraft } from '../creator/templeDraft'
import { TOP_LEVEL } from '../hero/levels'
import { type Action, done, put, refuse, refuseFields } from '../outcome'
import { checkText, checkWhole, type FieldProblem, problemIf, within } from '../problems'
import { roomId } from '../temple/grid'
import { solve } from '../temple/solver'
import { latestTreat } from '../town/treats'

export const CREATOR_LIMITS = { sign: 200, ask: 200, answer: 40, riddles: 30 } as const

const plain = (text: string): string => text.trim().toLowerCase()

function checkRiddle({ ask, right, wrong }: OwnRiddle): FieldProblem[] {
  const answers = Object.entries({ right, 'wrong.0': wrong[0], 'wrong.1': wrong[1] })
  return [
    ...checkText('ask', ask, CREATOR_LIMITS.ask),
    ...answers.flatMap(([field, text], index) => {
      const isRepeat = answers.slice(0, index).some(([, other]) => plain(other) === plain(text))
      return [
        ...checkText(field, text, CREATOR_LIMITS.answer),
        ...problemIf(isRepeat && !!plain(text), field, 'same-answer'),
      ]
    }),
  ]
}

export function checkTemple({ name, level, riddles }: TempleDraft): FieldProblem[] {
  return [
    ...checkText('name', name, LIMITS.name),
    ...checkWhole('level', level, 1, TOP_LEVEL),
    ...problemIf(riddles.length > CREATOR_LIMITS.riddles, 'riddles', 'too-many', {
      max: CREATOR_LIMITS.riddles,
    }),
    ...riddles.flatMap((riddle, index) => within(`riddles.${index}`, checkRiddle(riddle))),
  ]
}

/** The editor draws no other kind, so this guards the record rather than guides a parent. */
export function roomsAreSound(rooms: Room[], hasTreat: (treatId: string) => boolean = () => true): boolean {
  const isSound = ({ loot, sign = '' }: Room): boolean =>
    [...sign].length <= CREATOR_LIMITS.sign &&
    (loot?.type !== 'treat' || hasTreat(loot.treatId)) &&
    (loot?.type !== 'items' || PACK_NAMES.some((item) => item === loot.item))
  return (
    templeSchema.shape.rooms.safeParse(rooms).success &&
    new Set(rooms.map(roomId)).size === rooms.length &&
    rooms.every(isSound)
  )
}

/** Those whose visit to it is on, as far as this device has heard. */
export const heroesInside = (state: FamilyState, templeId: string, today: Day): string[] =>
  [...state.visit.values()].flatMap((visit) =>
    visit.templeId === templeId && visit.day === today ? visit.heroId : [],
  )

/** Any temple can be kept as a draft, but heroes get only one that the solver has proved. */
export const saveTemple: Action<{ templeId?: string; draft: TempleDraft }> = (
  state,
  { draft, ...input },
  { newId, device },
) => {
  const saved = state.temple.get(input.templeId ?? '')
  if (input.templeId !== undefined && !saved) return refuse('no-such-row')
  const problems = checkTemple(draft)
  if (problems.length > 0) return refuseFields(problems)
  const { theme, level, needsHookShot } = draft
  const heroIds = [...new Set(draft.heroIds)]
  if (heroIds.some((heroId) => !state.hero.has(heroId))) return refuse('no-such-hero')
  const rooms = draft.rooms.flatMap((room) => setDetails([room], room, { sign: room.sign?.trim() }))
  if (!roomsAreSound(rooms, (treatId) => !!latestTreat(state, treatId))) return refuse('temple-misdrawn')
  if (heroIds.length > 0 && solve(draft).flaws.length > 0) return refuse('temple-unfinished')

  const riddles = draft.riddles.map(({ ask, right, wrong }): OwnRiddle => ({
    ask: ask.trim(),
    right: right.trim(),
    wrong: [wrong[0].trim(), wrong[1].trim()],
  }))
  const id = saved?.id ?? newId()
  // The scenery decides whether a relic is the Hook Shot, so it too changes what the solver proved.
  const isAsLaidOut =
    saved?.theme === theme &&
    saved.needsHookShot === needsHookShot &&
    fingerprint(saved.rooms) === fingerprint(rooms)
  const layout = isAsLaidOut ? saved.layout : newId()
  const fields = { name: draft.name.trim(), theme, level, needsHookShot, rooms, riddles, heroIds, layout }
  const saves = { ...saved?.saves, [device]: (saved?.saves?.[device] ?? 0) + 1 }
  return done(
    [put({ kind: 'temple', id, ...fields, saves, archived: saved?.archived ?? false })],
    [{ type: 'saved', id }],
  )
}

/** It leaves its heroes' maps. They keep what they found, and carry on from there if it is brought back. */
export const archiveTemple: Action<{ templeId: string; archived: boolean }> = (
  state,
  { templeId, archived },
) => {
  const saved = state.temple.get(templeId)
  if (!saved) return refuse('no-such-row')
  return done(saved.archived === archived ? [] : [put({ ...saved, archived })])
}
