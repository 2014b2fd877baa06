import type { DayPart } from '@/model/terms'
import { answerAmbush, pendingAmbush, rollAmbush } from '@/services/battle/ambush'
import { toolRefusal, useToolInFight } from '@/services/battle/BattleItems'
import { closeFight, finishFight, runAway, startFight, tickInFight } from '@/services/battle/fight'
import { takeDevice } from '@/services/battle/sharedDevice'
import { handsOf } from '@/services/items/equipment'
import { type Card, cardFor } from '@/services/quests/board'
import { isBounty } from '@/services/quests/boardSections'
import { checklistOf } from '@/services/quests/checklist'
import { claimQuest, takeBackClaim, tickChore } from '@/services/quests/claims'
import type { Player } from './Player'
import { castAPower } from './powers'
import { recover } from './resting'

const choresLeftOn = ({ state, heroId, today }: Player, card: Card): string[] =>
  checklistOf(state, card, heroId, today).flatMap(({ chore, tickedBy }) => (tickedBy.length ? [] : chore.id))

function useATool(player: Player): void {
  const { state, heroId, today, condition } = player
  const name = handsOf(state, heroId, today).find(
    (held) => held && !toolRefusal(state, condition, held, today),
  )
  if (name) player.does('tools used in fights', useToolInFight, { heroId, name })
}

/** To a win, a faint or a run. Now and then a child wanders off, and the beast strikes. */
function fightOn(player: Player): void {
  const { heroId, dice, device } = player
  if (dice.chance(30)) useATool(player)
  if (dice.chance(20)) castAPower(player, 'game')
  for (let battle; (battle = player.condition.battle);) {
    const [choreId] = choresLeftOn(player, battle.card)
    if (!choreId) player.does(null, finishFight, { heroId })
    else if (dice.chance(1)) return void player.does('runs from a fight', runAway, { heroId })
    else {
      device.wait(dice.chance(4) ? 35 : 2)
      if (player.condition.battle) player.does(null, tickInFight, { heroId, choreId, ticked: true })
    }
  }
  player.note(player.condition.hp > 0 ? 'fights won' : 'faints')
  player.does(null, closeFight, { heroId })
}

function doQuest(player: Player, card: Card): void {
  const { heroId, dice, child } = player
  const share = { heroId, occurrence: card.occurrence }
  const [first] = choresLeftOn(player, card)
  // Whoever comes to a Team quest first may do a step, and leave the rest to the others.
  if (card.quest.sharing === 'team' && first && dice.chance(50))
    return void player.does('team steps', tickChore, { ...share, choreId: first, ticked: true })
  if (player.feelsLike('fights') && player.tries(null, startFight, share)) return fightOn(player)
  if (child.plan.little)
    for (const choreId of choresLeftOn(player, card))
      player.does(null, tickChore, { ...share, choreId, ticked: true })
  player.does(null, claimQuest, share)
  const made = cardFor(player.state, share, player.today)
  if (made?.state === 'waiting' && made.claim && dice.chance(5))
    player.does('claims taken back', takeBackClaim, { heroId, claimId: made.claim.id })
}

/** A fight that was left on is taken up again, and a beast may jump out. */
function openPortal(player: Player): void {
  const { heroId, dice, device } = player
  player.does(null, takeDevice, { heroId })
  if (player.condition.battle) fightOn(player)
  player.does(null, closeFight, { heroId })
  player.does(null, rollAmbush, { heroId })
  if (!pendingAmbush(player.state, player.condition, device.now)) return
  const fight = dice.chance(50)
  player.does('ambushes', answerAmbush, { heroId, fight })
  if (fight) fightOn(player)
}

/** A quest for any time is done in the afternoon. */
export function doQuests(player: Player, part: DayPart): void {
  const { heroId, device } = player
  openPortal(player)
  const isNow = ({ quest }: Card): boolean => (quest.part === 'any' ? 'afternoon' : quest.part) === part
  for (const { occurrence } of device.board(heroId).filter(isNow)) {
    const card = cardFor(player.state, { heroId, occurrence }, player.today)
    if (card?.state !== 'open' || !player.feelsLike(isBounty(card) ? 'takesBounty' : 'doesQuest')) continue
    doQuest(player, card)
    recover(player)
  }
}

/** The tablet is put down in the middle of a fight, at bedtime. */
export function leaveAFightOn(player: Player): void {
  const { heroId, device } = player
  const card = device.board(heroId).find(({ state }) => state === 'open')
  if (card) player.tries('fights left on overnight', startFight, { heroId, occurrence: card.occurrence })
}
