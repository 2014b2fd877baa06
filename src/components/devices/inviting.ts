import { computed, type ComputedRef, onScopeDispose, reactive, type Ref, ref, shallowRef, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Instant } from '@/model/terms'
import { isLoopback, readAddress, type Way, wayFor } from '@/services/joining/addresses'
import {
  checkName,
  checkProfile,
  checkSharedAddress,
  type Profile,
  tidyName,
} from '@/services/joining/checks'
import type { FieldProblem } from '@/services/problems'
import { useFamilyStore } from '@/stores/family'
import { useFamilyDevicesStore } from '@/stores/familyDevices'
import { usePairingStore } from '@/stores/pairing'
import { useServersStore } from '@/stores/servers'
import { useRepeat } from './repeat'

const LOOK_EVERY_MS = 1500

interface Shown {
  code: string
  way: Way
  /** On this device's clock, which may differ from the server's. */
  endsAt: Instant
  /** On the server's. */
  madeAt: Instant
}

export interface Inviting {
  draft: Profile
  /** This device knows the server as localhost, which is no use to another. */
  needsAddress: boolean
  address: Ref<string>
  shown: Ref<Shown | null>
  secondsLeft: ComputedRef<number>
  stage: ComputedRef<'asking' | 'showing' | 'expired' | 'joined'>
  invite(): Promise<FieldProblem[]>
}

/** Adding one device: whose it is, its code, and the wait for it to join. The code ends with its sheet. */
export function useInviting(): Inviting {
  const { t } = useI18n()
  const devices = useFamilyDevicesStore()
  const family = useFamilyStore()
  const { app } = useServersStore()
  const server = usePairingStore().pairing?.server ?? ''

  const draft = reactive<Profile>({ name: '', role: 'hero', heroes: [] })
  const needsAddress = isLoopback(server)
  const address = ref(devices.sharedAddress)
  const shown = shallowRef<Shown | null>(null)

  let isClosed = false
  onScopeDispose(() => {
    isClosed = true
    if (shown.value && stage.value === 'showing') void devices.cancelCode(shown.value.code)
  })

  function plainName(): string {
    if (draft.role === 'gm') return t('devices.add.gmName')
    const hero = draft.heroes.length === 1 && family.state.hero.get(draft.heroes[0] ?? '')
    const own = hero ? t('devices.add.heroName', { name: hero.name }) : ''
    return checkName(own).length === 0 ? own : t('devices.add.heroesName')
  }

  /** Two devices of one name would be hard to tell apart when one is to be revoked. */
  const taken = new Set(devices.all?.map(({ name }) => name))
  function suggestedName(): string {
    let name = plainName()
    for (let n = 2; taken.has(name); n++) name = t('devices.add.numbered', { name: plainName(), n })
    return name
  }
  watch(suggestedName, (name, last = '') => draft.name === last && (draft.name = name), { immediate: true })

  async function invite(): Promise<FieldProblem[]> {
    const problems = [...checkProfile(draft), ...(needsAddress ? checkSharedAddress(address.value) : [])]
    if (problems.length > 0) return problems
    if (needsAddress) devices.shareAt(address.value)
    const way = wayFor(app, (needsAddress && readAddress(address.value)) || server)
    const { code, expiresAt, seconds } = await devices.invite(draft)
    if (isClosed) void devices.cancelCode(code)
    family.tick()
    shown.value = { code, way, endsAt: family.now.at + seconds * 1000, madeAt: expiresAt - seconds * 1000 }
    return []
  }

  const secondsLeft = computed(() => Math.ceil(((shown.value?.endsAt ?? 0) - family.now.at) / 1000))
  const stage = computed(() => {
    if (!shown.value) return 'asking'
    const { madeAt } = shown.value
    if (devices.all?.some(({ name, createdAt }) => createdAt >= madeAt && name === tidyName(draft.name)))
      return 'joined'
    return secondsLeft.value > 0 ? 'showing' : 'expired'
  })
  useRepeat(1000, () => stage.value === 'showing' && family.tick())
  useRepeat(LOOK_EVERY_MS, () => stage.value === 'showing' && devices.refresh())

  return { draft, needsAddress, address, shown, secondsLeft, stage, invite }
}
