import type { PictureId } from '@/content/pictures'
import type { Stock } from '@/content/vale/elements'
import { CHILDREN, FOLK, type PersonId } from '@/content/vale/people'
import { isTalker, SCRIPTS } from '@/content/vale/talks/scripts'
import type { Topic } from '@/content/vale/talks/topic'
import type { Line } from '@/model/line'
import { line } from '../../lines'
import { type Game, markOf, raiseMark, type Rule, type Turn } from '../game'
import { spend, whyShort } from '../goods/bag'
import { learn } from '../goods/spells'
import { gainPiece } from '../home/pieces'
import type { PeopleMove } from '../moves'
import { carrotsToGo, isOpen, startCarrots, variantOf } from './facts'
import { isNewsNow } from './news'
import { usualArea, whyNotTalking } from './presence'

/** The answer that only marks the two as having met. */
export const HELLO = 'hello'

export interface Choice {
  id: string
  picture: PictureId
  ask: Line
  isNews: boolean
  needs?: Stock
  opens?: Topic['opens']
}

export interface Talk {
  hello: Line
  choices: Choice[]
}

/** Words come with an area's pack. The Vale opens in the Village, so its words are there at Home too. */
function wordsOf(
  game: Game,
  person: PersonId,
  topic: Pick<Topic, 'id' | 'at' | 'count'>,
  part: string,
): Line {
  const area = topic.at ?? usualArea(person)
  const key = `vale${area.charAt(0).toUpperCase()}${area.slice(1)}People.${person}.${topic.id}.${part}`
  const args = {
    ...(topic.count && { count: topic.count }),
    ...(person === 'goggleMaker' && { n: carrotsToGo(game.vale) }),
  }
  return line(key, Object.keys(args).length > 0 ? args : undefined)
}

function helloOf(game: Game, person: PersonId): Line {
  const hasMet = markOf(game.vale, `talked/${person}`) > 0
  const variants = isTalker(person) ? SCRIPTS[person].hello : {}
  return wordsOf(
    game,
    person,
    { id: HELLO },
    hasMet ? variantOf(variants, game.vale, game.moment.isNight) : 'first',
  )
}

const topicsOf = ({ area, vale, moment }: Game, person: PersonId): Topic[] =>
  (isTalker(person) ? SCRIPTS[person].topics : []).filter(
    (topic) => (topic.at ?? area.id) === area.id && isOpen(topic, vale, moment.isNight),
  )

/** What they would say to this hero now. With someone who can't talk, it says why, and has no choices. */
export function talkOf(game: Game, person: PersonId): Talk {
  const whyNot = whyNotTalking(game, person)
  if (whyNot) return { hello: whyNot, choices: [] }
  const choices = topicsOf(game, person).map((topic): Choice => {
    const { id, picture, needs, opens } = topic
    return {
      id,
      picture,
      needs,
      opens,
      ask: wordsOf(game, person, topic, 'ask'),
      isNews: isNewsNow(topic, game.vale),
    }
  })
  return { hello: helloOf(game, person), choices }
}

function answer(turn: Turn, person: PersonId, topic: Topic): void {
  turn.lines.push(
    wordsOf(turn, person, topic, variantOf(topic.variants ?? {}, turn.vale, turn.moment.isNight)),
  )
  if (topic.needs) spend(turn, topic.needs)
  if (topic.raises) raiseMark(turn, ...topic.raises)
  if (topic.startsCarrots) startCarrots(turn)
  if (topic.gives === 'goggles') {
    raiseMark(turn, 'goggles')
    turn.beats.push({ type: 'got-goggles' })
  } else if (topic.gives) gainPiece(turn, topic.gives.piece)
  for (const spell of topic.teaches ?? []) learn(turn, spell)
}

export const ANSWER: Rule<Extract<PeopleMove, { type: 'answer' }>> = {
  options: (game) =>
    [...FOLK, ...CHILDREN]
      .filter((person) => !whyNotTalking(game, person))
      .flatMap((person) =>
        [HELLO, ...topicsOf(game, person).map(({ id }) => id)].map((choice) => ({
          type: 'answer' as const,
          person,
          choice,
        })),
      ),

  whyNot(game, { person, choice }) {
    const whyNot = whyNotTalking(game, person)
    if (whyNot || choice === HELLO) return whyNot
    const topic = topicsOf(game, person).find(({ id }) => id === choice)
    return topic ? whyShort(game.vale, topic.needs ?? {}) : line('valePeople.refusals.noChoice')
  },

  play(turn, { person, choice }) {
    const topic = topicsOf(turn, person).find(({ id }) => id === choice)
    if (topic) answer(turn, person, topic)
    else turn.lines.push(helloOf(turn, person))
    raiseMark(turn, `talked/${person}`)
  },
}
