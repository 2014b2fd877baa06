import { computed, type ComputedRef, onScopeDispose, type Ref, ref, shallowRef, watch } from 'vue'
import type { ProofTarget } from '@/components/photos/claiming'
import type { FriendId } from '@/content/friends'
import type { Chore } from '@/model/quest'
import { partOfDayAt } from '@/services/calendar/familyCalendar'
import { eventIn, type EventOf } from '@/services/events'
import { meetFriends } from '@/services/fame/friends'
import type { Condition } from '@/services/hero/condition'
import { hasNews, markNewsSeen, type News, newsOf } from '@/services/hero/news'
import { questAfter } from '@/services/little/order'
import { isOwnWaiting, lastOwnStep, nextStep } from '@/services/little/steps'
import type { Card } from '@/services/quests/board'
import { isBounty, upNext } from '@/services/quests/boardSections'
import { type ChecklistItem, checklistOf } from '@/services/quests/checklist'
import { claimQuest, takeBackClaim, tickChore } from '@/services/quests/claims'
import { useFamilyStore } from '@/stores/family'
import { useFeedbackStore } from '@/stores/feedback'
import { useHeroStore } from '@/stores/hero'
import { useNewFriend } from './newFriend'

/** The one thing on a little hero's screen. `ready` has every step ticked, and no claim. */
export type Scene =
  | { type: 'step'; card: Card; chore: Chore }
  | { type: 'ready' | 'sentBack' | 'won' | 'claimed'; card: Card }
  | { type: 'news'; news: News }
  | { type: 'friend'; friend: FriendId }
  | { type: 'rest' }

export interface LittlePlay {
  scene: ComputedRef<Scene>
  card: ComputedRef<Card | undefined>
  checklist: ComputedRef<ChecklistItem[]>
  other: ComputedRef<Card | undefined>
  canUndo: ComputedRef<boolean>
  /** The step that was just ticked, while the beast reels from it. */
  struck: Ref<Chore | undefined>
  photoFor: Ref<ProofTarget | undefined>
  /** How a fight that was begun elsewhere in the game has ended. */
  ending: ComputedRef<Condition['ended'] | undefined>
  skipEnding(): void
  /** The yellow button. */
  goOn(): Promise<void>
  undo(): Promise<void>
  pick(card: Card): void
  win(claimed?: EventOf<'claimed'>): void
}

const HIT_MS = 650

export function useLittlePlay(): LittlePlay {
  const family = useFamilyStore()
  const feedback = useFeedbackStore()
  const hero = useHeroStore()

  const newFriend = useNewFriend()

  const pickedKey = ref<string>()
  const wonId = ref<string>()
  const heardSendBacks = ref<string[]>([])
  const struck = shallowRef<Chore>()
  const photoFor = shallowRef<ProofTarget>()
  /** An answer couldn't be saved. What asked for it must still make way for the quests. */
  const areNewsOff = ref(false)
  /** The scene stays as it was until an action is over, so that no step between is shown or spoken. */
  const held = shallowRef<Scene>()
  let isGone = false
  onScopeDispose(() => (isGone = true))

  const part = computed(() => partOfDayAt(family.state, family.now.at))
  const picked = computed(() =>
    hero.board.find((each) => each.key === pickedKey.value && !each.takenBySibling),
  )
  const checklistFor = (card: Card): ChecklistItem[] => checklistOf(family.state, card, hero.id, family.today)

  function present(): Scene {
    const card = picked.value ?? hero.condition?.battle?.card ?? upNext(hero.board, part.value)
    if (card?.claim && card.claim.id === wonId.value) return { type: 'won', card }
    const news =
      family.isOpen && !areNewsOff.value && !photoFor.value && newsOf(family.state, hero.id, family.today)
    if (news && hasNews(news)) return { type: 'news', news }
    if (news && newFriend.value) return { type: 'friend', friend: newFriend.value }
    if (!card) return { type: 'rest' }
    if (card.state !== 'open') return { type: 'claimed', card }
    if (card.sentBack && !heardSendBacks.value.includes(card.sentBack.id)) return { type: 'sentBack', card }
    const chore = nextStep(checklistFor(card))
    return chore ? { type: 'step', card, chore } : { type: 'ready', card }
  }

  const scene = computed(() => held.value ?? present())
  const card = computed(() => ('card' in scene.value ? scene.value.card : undefined))
  const checklist = computed(() => (card.value ? checklistFor(card.value) : []))
  const other = computed(() =>
    card.value?.state === 'open' ? questAfter(hero.board, part.value, card.value.key) : undefined,
  )
  const canUndo = computed(() => {
    if (card.value?.state === 'open') return isBounty(card.value) || !!lastOwnStep(checklist.value, hero.id)
    return !!card.value && isOwnWaiting(card.value, hero.id)
  })

  /** One action at a time: a small child taps more than once. */
  async function once(work: (scene: Scene) => Promise<unknown>): Promise<void> {
    if (held.value) return
    held.value = scene.value
    await work(held.value).finally(() => (held.value = struck.value = undefined))
  }

  function win(claimed?: EventOf<'claimed'>): void {
    if (!claimed) return
    wonId.value = claimed.claimId
    feedback.celebrate('win')
  }

  async function claim({ key, quest, occurrence }: Card): Promise<void> {
    pickedKey.value = key
    if (quest.needsPhoto) return void (photoFor.value = { occurrence })
    const outcome = await hero.act(claimQuest, { occurrence })
    if (outcome.ok) win(eventIn(outcome.events, 'claimed'))
  }

  async function tick(card: Card, chore: Chore): Promise<void> {
    pickedKey.value = card.key
    const input = { occurrence: card.occurrence, choreId: chore.id, ticked: true }
    if (!(await hero.act(tickChore, input)).ok || isGone) return
    struck.value = chore
    feedback.play('hit')
    const reeling = new Promise((resolve) => setTimeout(resolve, HIT_MS))
    await (nextStep(checklistFor(card)) ? reeling : claim(card))
  }

  async function thank({ tidings, newLevel }: News): Promise<void> {
    const seen = { ids: tidings.map(({ id }) => id), level: newLevel }
    areNewsOff.value = !(await hero.act(markNewsSeen, seen)).ok
  }

  const goOn = (): Promise<void> =>
    once(async (now) => {
      if (now.type === 'step') return tick(now.card, now.chore)
      feedback.play('tap')
      if (now.type === 'ready') return claim(now.card)
      if (now.type === 'news') return thank(now.news)
      if (now.type === 'friend') return (areNewsOff.value = !(await hero.act(meetFriends, {})).ok)
      if (now.type === 'sentBack') return heardSendBacks.value.push(now.card.sentBack?.id ?? '')
      pickedKey.value = wonId.value = undefined
    })

  const undo = (): Promise<void> =>
    once(async (now) => {
      if (!('card' in now)) return
      const { key, claim, occurrence } = now.card
      pickedKey.value = key
      if (claim && !(await hero.act(takeBackClaim, { claimId: claim.id })).ok) return
      const chore = lastOwnStep(checklistFor(now.card), hero.id)
      if (chore) await hero.act(tickChore, { occurrence, choreId: chore.id, ticked: false })
      // With nothing to untick, it puts a bounty back among the tiles.
      else if (isBounty(now.card)) pickedKey.value = undefined
      feedback.play('untick')
    })

  function pick({ key }: Card): void {
    feedback.play('tap')
    pickedKey.value = key
  }

  watch(picked, (still) => still ?? (photoFor.value = undefined))
  watch(
    () => scene.value.type === 'news' && (scene.value.news.newLevel ? 'level' : 'coins'),
    (fanfare) => fanfare && feedback.celebrate(fanfare),
    { immediate: true },
  )

  watch(
    () => scene.value.type === 'friend',
    (hasCome) => hasCome && feedback.celebrate('level'),
  )

  const ending = computed(() => (family.isOpen && !areNewsOff.value ? hero.condition?.ended : undefined))
  const skipEnding = (): void => void (areNewsOff.value = true)

  return {
    scene,
    card,
    checklist,
    other,
    canUndo,
    struck,
    photoFor,
    ending,
    goOn,
    undo,
    pick,
    win,
    skipEnding,
  }
}
