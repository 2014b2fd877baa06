import { isCode } from '../hero/codes'
import { activeHero } from '../hero/roster'
import { type Action, done, drop, put, refuse } from '../outcome'

export const setCode: Action<{ heroId: string; pictures: string[] }> = (state, { heroId, pictures }) => {
  if (!activeHero(state, heroId)) return refuse('no-such-hero')
  if (!isCode(pictures)) return refuse('invalid')
  return done([put({ kind: 'code', id: heroId, heroId, pictures: [...pictures] })])
}

export const removeCode: Action<{ heroId: string }> = (state, { heroId }) => {
  const code = state.code.get(heroId)
  return done(code ? [drop(code)] : [])
}
