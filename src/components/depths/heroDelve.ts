import { computed, onScopeDispose, shallowRef } from 'vue'
import type { Line } from '@/model/line'
import { eventIn } from '@/services/events'
import {
  changeDelveSettings,
  giveUpDelve,
  importDelve,
  moveInDepths,
  ruleInDepths,
  startDelve,
} from '@/services/depths/family/actions'
import { gainsOf, hasAssist } from '@/services/depths/family/gains'
import { finishedFloorsOf, pastRunsOf } from '@/services/depths/family/pastRuns'
import { fileFault, MOST_RUN_FILE_BYTES, readRunFile, writeRunFile } from '@/services/depths/family/runFile'
import { gameOf } from '@/services/depths/family/saved'
import { torchesOf } from '@/services/depths/family/torches'
import type { Ruling } from '@/services/depths/moves'
import type { Played } from '@/services/depths/play'
import type { Game } from '@/services/depths/turn'
import { line } from '@/services/lines'
import type { Outcome } from '@/services/outcome'
import { useDownloadsStore } from '@/stores/downloads'
import { useFamilyStore } from '@/stores/family'
import { useGmStore } from '@/stores/gm'
import { useHeroStore } from '@/stores/hero'
import { useNoticeStore } from '@/stores/notices'
import { usePairingStore } from '@/stores/pairing'
import type { DelveSession, PlayedListener } from './session'
import { useTranscript } from './transcript'
import { useLines } from '@/components/play/lines'

const QUIET = { quiet: true }

/** A row that play time or a sibling writes must not look like a change in the game. */
const isSameGame = (one: Game, other: Game): boolean =>
  one.run === other.run &&
  one.light === other.light &&
  JSON.stringify(one.chest) === JSON.stringify(other.chest)

/** The Depths of the hero who has this device. */
export function heroDelve(): DelveSession {
  const downloads = useDownloadsStore()
  const family = useFamilyStore()
  const gm = useGmStore()
  const hero = useHeroStore()
  const notices = useNoticeStore()
  const place = usePairingStore()
  const lines = useLines()

  const game = computed<Game | null>((last) => {
    const next = gameOf(family.state, hero.id, family.today)
    return last && next && isSameGame(last, next) ? last : next
  })
  const runId = computed(() => (game.value && family.state.delve.get(hero.id)?.runId) ?? null)
  const isBusy = shallowRef(false)
  const listeners = new Set<PlayedListener>()
  let latest: ReturnType<DelveSession['lastPlayed']> = null

  async function alone(act: () => Promise<Outcome>): Promise<Outcome | null> {
    if (isBusy.value) return null
    isBusy.value = true
    return act().finally(() => (isBusy.value = false))
  }

  /** The page has a screen for each of the family's refusals, so only the Depths' own are told. */
  function told(outcome: Outcome | null): Outcome | null {
    if (outcome?.ok) notices.refusal = null
    else if (outcome?.refusal.line)
      notices.refusal = { ...outcome.refusal, params: { why: lines.text(outcome.refusal.line) } }
    else family.tick()
    return outcome
  }

  async function turn(act: () => Promise<Outcome>): Promise<Played | null> {
    const outcome = told(await alone(act))
    const event = outcome?.ok ? eventIn(outcome.events, 'delved') : undefined
    if (!event) return null
    latest = event
    for (const listener of [...listeners]) listener(event.played, event.before)
    return event.played
  }

  /** The child plays on, and their taps would keep the idle lock from ever closing. */
  async function rule(ruling: Ruling): Promise<Played | null> {
    const played = await turn(() => gm.act(ruleInDepths, { heroId: hero.id, ruling }, QUIET))
    if (played) gm.lock()
    return played
  }

  async function importRun(blob: Blob): Promise<Line | null> {
    if (blob.size > MOST_RUN_FILE_BYTES) return fileFault('large').refused
    const bytes = await blob.arrayBuffer().catch(() => null)
    const file = bytes ? readRunFile(new Uint8Array(bytes)) : fileFault('unread')
    if ('refused' in file) return file.refused
    const outcome = await hero.act(importDelve, { file }, QUIET)
    return outcome.ok ? null : (outcome.refusal.line ?? line(`refusals.${outcome.refusal.code}`))
  }

  async function exportRun(): Promise<string | null> {
    const text = writeRunFile(family.state, hero.id)
    return text && downloads.saveForHero('depths', { ending: 'json', type: 'application/json' }, text)
  }

  return {
    game,
    runId,
    torches: computed(() => torchesOf(family.state, hero.id, family.today)),
    assist: computed(() => !!hero.hero && hasAssist(family.state, hero.hero, family.today)),
    isTaught: computed(() => !!family.state.delveSettings.get(hero.id)?.taught),
    met: computed(() => gainsOf(family.state, hero.id).met),
    pastRuns: computed(() => pastRunsOf(family.state, hero.id)),
    finishedFloors: computed(() => finishedFloorsOf(family.state, hero.id)),
    mayRule: computed(() => !place.isHeroDevice),
    isBusy,
    transcript: useTranscript(game, runId),
    move: (move) => turn(() => hero.act(moveInDepths, { move }, QUIET)),
    rule,
    start: async (creation) => !!told(await alone(() => hero.act(startDelve, { creation }, QUIET)))?.ok,
    giveUp: async () => void told(await alone(() => hero.act(giveUpDelve, {}, QUIET))),
    setAssist: async (assist) => void (await hero.act(changeDelveSettings, { assist })),
    markTaught: async () => void (await hero.act(changeDelveSettings, { taught: true })),
    exportRun,
    importRun,
    lastPlayed: () => latest,
    onPlayed(listener) {
      listeners.add(listener)
      onScopeDispose(() => listeners.delete(listener), true)
    },
  }
}
