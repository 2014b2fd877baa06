import { readyMade } from '@/services/depths/delver/create'
import { moveInDepths, startDelve } from '@/services/depths/family/actions'
import { gameOf } from '@/services/depths/family/saved'
import { isOver, whyNot } from '@/services/depths/play'
import { whyShut } from '@/services/hero/playAction'
import { playLeftMs } from '@/services/hero/playTime'
import { holdTool, toolsOf } from '@/services/items/equipment'
import { ITEM_RULES } from '@/services/items/ItemRules'
import { hereOf } from '@/services/temple/here'
import { enterTemple, leaveTemple } from '@/services/temple/moving'
import { buyInTemple, templeOffers } from '@/services/temple/shop'
import { atlasOf } from '@/services/world/atlas'
import { BOTS } from '@tests/support/depths/bots'
import { nextDeed } from '@tests/support/explorer'
import { HERO_MOVES } from '@tests/support/heroMoves'
import type { Player } from './Player'
import { recover } from './resting'

const MS_A_DEED = 12_000
const MS_A_MOVE = 7000
const MOVES_A_DELVE = 100

function shopInTemple(player: Player): void {
  const { heroId, dice } = player
  const { ticket, refused } = dice.pick(templeOffers(player.state, heroId, player.today))
  if (!refused) player.does('things bought in the game', buyInTemple, { heroId, ...ticket })
}

/** The first temple that is open and not finished, until the hero faints, runs out of time or is stuck. */
export function visitTemple(player: Player): void {
  const { heroId, dice, device } = player
  const stop = atlasOf(player.state, player.condition, player.today).find(
    ({ state, isRelicFound }) => state !== 'closed' && (state !== 'freed' || !isRelicFound),
  )
  if (!stop || !player.tries('temple visits', enterTemple, { heroId, templeId: stop.temple.id })) return
  while (playLeftMs(player.state, heroId, player.today) > 0) {
    const here = hereOf(player.state, player.condition, player.today)
    if (here?.room.kind === 'shop' && player.feelsLike('buysInGame')) shopInTemple(player)
    const deed = here && nextDeed({ state: player.state, now: device.now, dice }, here)
    if (!deed || playLeftMs(player.state, heroId, player.today) === 0) break
    device.at += MS_A_DEED
    player.does(null, HERO_MOVES[deed[0]].action, { heroId, ...deed[1] } as never)
  }
  player.does(null, leaveTemple, { heroId })
  const forFights = toolsOf(player.state, heroId, player.today).filter((name) => ITEM_RULES[name].fight)
  if (forFights.length > 0) player.does(null, holdTool, { heroId, hand: 0, name: dice.pick(forFights) })
  recover(player)
}

/** About a quarter of an hour, if the chores are done and there is light. */
export function delve(player: Player): void {
  const { heroId, device, dice, child } = player
  const isShut = (): boolean => !!whyShut(player.state, player.condition, device.now)
  if (isShut()) return
  const old = gameOf(player.state, heroId, player.today)
  if (!old || isOver(old))
    player.does(null, startDelve, {
      heroId,
      creation: readyMade(`run-${dice.whole(1, 1e6)}`, child.plan.name),
    })
  player.note('evenings in the Depths')
  const bot = BOTS.sensible()
  for (let moves = 0; moves < MOVES_A_DELVE && !isShut(); moves++) {
    const game = gameOf(player.state, heroId, player.today)
    if (!game || isOver(game) || (game.light === 0 && !game.run.combat)) return
    const move = bot(game)
    if (whyNot(game, move)) return
    device.at += MS_A_MOVE
    player.does(null, moveInDepths, { heroId, move })
  }
}
