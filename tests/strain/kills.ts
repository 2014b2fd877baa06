import { setTimeout as wait } from 'node:timers/promises'
import { HOUR } from '@/services/calendar/days'
import { ERRANDS, type Part, startOf } from './parts'
import type { Rig, Strain } from './Rig'

/** An errand with nothing left to do is killed all the same. */
const MOST_TAPS = 25

/** Plays until a few actions have set off for the disk, and kills a moment later. True if one was still on its way. */
async function playAndKill(rig: Rig, errand: Part): Promise<boolean> {
  const { dice, promises } = rig
  const unanswered = () => promises.begun - promises.confirmed - promises.unsaved
  const before = unanswered()
  const goal = promises.begun + dice.whole(1, 4)
  const delay = dice.whole(0, dice.pick([10, 100, 1000]))
  const kill = await rig.browser!.aim()
  let isOver = false
  const playing = rig.tapAbout(errand, MOST_TAPS).finally(() => (isOver = true))
  playing.catch(() => {})
  while (!isOver && promises.begun < goal) await wait(2)
  await wait(delay)
  if (isOver) await playing
  await kill()
  await playing.catch(() => {})
  return unanswered() > before
}

/** Kills the browser `count` times on one profile, with the clock moving on so that there are always chores. */
export const kills: Strain = async (rig, count) => {
  const { dice } = rig
  const errandOf = (round: number) => ERRANDS[round % ERRANDS.length]!
  let midSave = 0
  await rig.newDevice()
  await rig.visit(startOf(errandOf(0), dice))
  for (let round = 0; round < count; round++) {
    midSave += Number(await playAndKill(rig, errandOf(round)))
    await rig.launch()
    await rig.open(startOf(errandOf(round + 1), dice))
    await rig.audit()
    await rig.moveClock(dice.whole(0, 8) * HOUR)
    await rig.page.evaluate(() => window.inside.device.note({ stayUnlocked: true }))
  }
  return `${count} kills, ${midSave} of them in the middle of a save; ${rig.promises.confirmed} confirmed actions kept`
}
