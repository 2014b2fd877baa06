import { type ComputedRef, inject, type InjectionKey, type Ref } from 'vue'
import type { Line } from '@/model/line'
import type { Row } from '@/model/rows'
import type { Creation } from '@/services/depths/delver/create'
import type { PastRun } from '@/services/depths/family/pastRuns'
import type { Torches } from '@/services/depths/family/torches'
import type { Move, Ruling } from '@/services/depths/moves'
import type { Played } from '@/services/depths/play'
import type { Game } from '@/services/depths/turn'

export type PlayedListener = (played: Played, before: Game) => void

/** All that the Depths' screens read and change. Whatever changes something resolves once that is saved. */
export interface DelveSession {
  /** A run that is won or lost stays here until it is given up, or another starts. */
  game: ComputedRef<Game | null>
  /** The id by which the current run's floors, and in the end its summary, name it. */
  runId: ComputedRef<string | null>
  torches: ComputedRef<Torches>
  assist: ComputedRef<boolean>
  isTaught: ComputedRef<boolean>
  met: ComputedRef<Set<string>>
  /** Newest first. */
  pastRuns: ComputedRef<PastRun[]>
  /** Of every run, from the first floor down. */
  finishedFloors: ComputedRef<Row<'delveFloor'>[]>
  /** A paired hero device has no Game Master's side, and so no rulings. */
  mayRule: ComputedRef<boolean>
  /** While a change is being saved, another is ignored, so a double tap makes one move. */
  isBusy: Ref<boolean>
  /** The saved log, and every line since the page opened. */
  transcript: Ref<Line[]>
  /** It shows a refusal to the player by itself, as do `start` and `rule`. */
  move(move: Move): Promise<Played | null>
  start(creation: Creation): Promise<boolean>
  giveUp(): Promise<void>
  setAssist(isOn: boolean): Promise<void>
  markTaught(): Promise<void>
  /** Null, with nothing shown, while the Game Master's side is locked. A ruling locks it again. */
  rule(ruling: Ruling): Promise<Played | null>
  /** Gives the file's name, or null with no run or a dismissed share sheet. */
  exportRun(): Promise<string | null>
  /** Gives the cause of a refusal, for the caller to show. */
  importRun(file: Blob): Promise<Line | null>
  /** The latest move since the page opened, for a screen that this move brought up. */
  lastPlayed(): { played: Played; before: Game } | null
  /** For as long as the calling component lives. */
  onPlayed(listener: PlayedListener): void
}

export const DELVE: InjectionKey<DelveSession> = Symbol('delve')

export function useDelve(): DelveSession {
  const session = inject(DELVE)
  if (!session) throw new Error('The Depths need a page that provides their session')
  return session
}
