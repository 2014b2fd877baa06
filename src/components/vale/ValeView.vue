<script setup lang="ts">
import { computed, provide, useTemplateRef } from 'vue'
import PlayScreen from '@/components/play/PlayScreen.vue'
import { isHoldingSnail } from '@/services/vale/stroll/snails'
import { useUpdateHold } from '@/stores/updates'
import { VALE } from './session'
import TagButtons from './tag/TagButtons.vue'
import TagEnding from './tag/TagEnding.vue'
import TagPointers from './tag/TagPointers.vue'
import TagTop from './tag/TagTop.vue'
import { words } from './view/labels'
import { useOutdoors } from './view/outdoors'
import PassageDialog from './view/PassageDialog.vue'
import ValeBar from './view/ValeBar.vue'
import ValeDeeds from './view/ValeDeeds.vue'
import ValeDock from './view/ValeDock.vue'
import ValeNote from './view/ValeNote.vue'
import ValeSheets from './view/ValeSheets.vue'

const emit = defineEmits<{ leave: [] }>()

/** A finger that has moved this far, in pixels, is leading the hero and not tapping. */
const DRAG_FROM = 24

const canvas = useTemplateRef('canvas')
const { session, outing, journey, notes, playmates, sheet, isAiming, tap, choose } = useOutdoors(canvas)
provide(VALE, session)
// An update would drop the packs' names, and put the hero back in the Village.
useUpdateHold()

const { glance } = outing
const { passage } = journey
const { board, kin } = playmates
const isIt = computed(() => board.value.game?.it === glance.value?.world.heroId)
const isBuilding = computed(() => sheet.value?.name === 'build')

let last: PointerEvent | null = null
function press(event: PointerEvent): void {
  if (!event.isPrimary || event.button !== 0) return
  last = event
  tap(event.offsetX, event.offsetY, false)
}
function drag(event: PointerEvent): void {
  if (!last || !event.isPrimary || event.buttons === 0) return
  if (Math.hypot(event.x - last.x, event.y - last.y) < DRAG_FROM) return
  last = event
  tap(event.offsetX, event.offsetY, true)
}

function dash(): void {
  const to = playmates.bestMove()
  if (to) choose(to)
}

function stay(): void {
  journey.stay()
  if (!glance.value) emit('leave')
}
</script>

<template>
  <PlayScreen
    class="vale"
    lang="en"
    :covered="!!passage?.fault || !!board.scores"
    :data-area="glance?.world.area.id"
  >
    <template #scene>
      <canvas
        ref="canvas"
        :class="{ undrawn: !glance }"
        role="img"
        :aria-label="words('canvas')"
        @pointerdown="press"
        @pointermove="drag"
        @pointerup="last = null"
        @contextmenu.prevent
      />
    </template>
    <div v-if="glance" class="over">
      <ValeBar :frame="glance" @leave="emit('leave')" />
      <TagTop :playmates="playmates" />
      <div class="field">
        <TagPointers v-if="board.game" :playmates="playmates" :is-it="isIt" @choose="choose" />
        <ValeNote :note="notes.note.value" />
      </div>
      <template v-if="!isBuilding">
        <ValeDeeds v-model:aiming="isAiming" :frame="glance">
          <TagButtons
            v-if="board.game"
            :is-it="isIt"
            :tone="isHoldingSnail(glance.stroll) ? 'paper' : 'action'"
            @go="dash"
            @stop="playmates.leave"
          />
        </ValeDeeds>
        <ValeDock />
      </template>
      <ValeSheets v-if="sheet" :sheet="sheet" :frame="glance" @choose="choose" />
    </div>
    <template #over>
      <PassageDialog v-if="passage" :passage="passage" @retry="journey.go(passage.to)" @stay="stay" />
      <TagEnding
        v-else-if="board.scores && !sheet"
        :scores="board.scores"
        :kin="kin"
        @again="playmates.play"
        @done="playmates.putScoresAway"
      />
    </template>
  </PlayScreen>
</template>

<style scoped>
canvas {
  display: block;
  width: 100%;
  height: 100%;
  touch-action: none;
}
/* An opaque canvas is black until its first frame. */
.undrawn {
  opacity: 0;
}
/* Taps between the buttons belong to the world. */
.vale > :deep(.content) {
  pointer-events: none;
}
.over {
  display: flex;
  flex-direction: column;
  gap: var(--s2);
  height: 100%;
  padding: var(--s2);
}
.field {
  position: relative;
  flex: 1;
  min-height: 0;
}
</style>
