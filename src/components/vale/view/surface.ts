import { onMounted, onScopeDispose, type ShallowRef, watch } from 'vue'
import { stillness } from '@/components/ui/motion'
import type { AreaId } from '@/model/vale/terms'
import { activeHeroes, faceOf } from '@/services/hero/roster'
import { memoOn } from '@/services/memo'
import type { Scene, Target } from '@/services/vale/scene'
import { useFamilyStore } from '@/stores/family'
import type { AreaPack } from '../art/areaArt'
import { FRESH_PACE, paceAfter } from '../canvas/pace'
import { createRenderer, type Renderer } from '../canvas/renderer'
import type { Placing } from '../session'
import { labelOf } from './labels'

export interface Surface {
  renderer(): Renderer | undefined
  prepare(pack: AreaPack): Promise<void>
  /** The canvas keeps its last picture meanwhile. */
  isPreparing(): boolean
  /** `ms` is the time since the last frame. */
  draw(scene: Scene, ghost: Placing['ghost'], ms: number): void
}

/** It is the device's, so it outlasts a visit. */
let pace = FRESH_PACE

/** Keeps a renderer fitted to its canvas, and frees it with the component. */
export function useSurface(canvas: Readonly<ShallowRef<HTMLCanvasElement | null>>): Surface {
  const family = useFamilyStore()
  const still = stillness()
  let renderer: Renderer | undefined
  let isPreparing = false
  let area: AreaId = 'village'

  // Words are slow to look up, and the canvas asks in every frame.
  const label = memoOn((target: Target) => labelOf(target, area))

  function showHeroes(): void {
    const { state } = family
    renderer?.setHeroes(
      activeHeroes(state).map(({ id, heroClass }) => ({ id, heroClass, face: faceOf(state, id) })),
    )
  }
  watch([() => family.state.hero, () => family.state.face], showHeroes)

  // A page that Ionic has not shown yet has no size.
  function fit(): void {
    const { clientWidth = 0, clientHeight = 0 } = canvas.value ?? {}
    if (clientWidth > 0 && clientHeight > 0) renderer?.resize(clientWidth, clientHeight, devicePixelRatio)
  }
  const sizes = new ResizeObserver(fit)

  onMounted(() => {
    if (!canvas.value) return
    renderer = createRenderer(canvas.value)
    fit()
    showHeroes()
    sizes.observe(canvas.value)
  })
  onScopeDispose(() => {
    sizes.disconnect()
    renderer?.dispose()
    renderer = undefined
  })

  return {
    renderer: () => renderer,
    async prepare(pack) {
      isPreparing = true
      await renderer?.prepare(pack).finally(() => (isPreparing = false))
    },
    isPreparing: () => isPreparing,
    draw(scene, ghost, ms) {
      const reducedMotion = still.matches
      if (scene.hero.isMoving) pace = paceAfter(pace, ms)
      area = scene.area.id
      renderer?.draw(scene, { ghost, reducedMotion, isBehind: pace.isBehind && !reducedMotion, label })
    },
  }
}
