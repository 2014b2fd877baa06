<script setup lang="ts">
import { computed, useId } from 'vue'
import { useI18n } from 'vue-i18n'
import ArtPicture from '@/components/art/ArtPicture.vue'
import { drawBuilding } from '@/components/art/town/buildings'
import ShapeArt from '@/components/art/town/ShapeArt.vue'
import CrierFigure from '@/components/fame/CrierFigure.vue'
import type { TownDoor } from '@/components/hero/places'
import type { TownHint } from '@/services/town/hints'

const { place } = defineProps<{
  place: TownDoor
  isLit: boolean
  /** The hero has yet to meet it. It is faded and has no sign, and still opens. */
  isQuiet: boolean
  hint?: TownHint | 'new'
  torches?: number
}>()

const HINT_PICTURES: Record<TownHint | 'new', string> = {
  new: 'party-popper',
  bed: 'zzz',
  bench: 'red-heart',
  order: 'hourglass-not-done',
  goal: 'party-popper',
}

const { t } = useI18n()
const id = useId()
/** The Vale's name comes with the town's words, since no first screen needs it. */
const name = computed(() => t(place === 'vale' ? 'town.vale' : `places.${place}`))
</script>

<template>
  <button
    class="town-building"
    :class="{ quiet: isQuiet }"
    type="button"
    :aria-label="name"
    :aria-describedby="hint || torches !== undefined ? id : undefined"
  >
    <span class="drawing">
      <ShapeArt :shapes="drawBuilding(place, isLit)" />
      <span v-if="place === 'crier'" class="crier"><CrierFigure /></span>
      <span v-if="place === 'home'" class="smoke" />
    </span>
    <span class="plate night">{{ name }}</span>
    <span v-if="hint" :id="id" class="hint" :class="hint">
      <ArtPicture :id="HINT_PICTURES[hint]" />{{ t(`town.hints.${hint}`) }}
    </span>
    <span v-else-if="torches !== undefined" class="torches" data-testid="torches" :data-value="torches">
      <ArtPicture id="torch" /><span aria-hidden="true">{{ torches }}</span>
      <span :id="id" class="visually-hidden">{{ t('town.torches', torches) }}</span>
    </span>
  </button>
</template>

<style scoped>
.town-building {
  min-width: var(--target-kid);
  border-radius: var(--r-md);
  font-size: clamp(13px, var(--unit) / 10.5, 22px);
}
.drawing {
  position: relative;
  display: block;
  transform-origin: 50% 94%;
  transition: scale var(--t-pop) var(--ease-pop);
}
.town-building:is(:hover, :focus-visible) .drawing {
  scale: 1.05;
}
.town-building:active .drawing {
  scale: 1.06 0.92;
}
.plate,
.hint {
  position: absolute;
  left: 50%;
  border-radius: var(--r-pill);
  white-space: nowrap;
  translate: -50%;
}
.plate {
  top: 93%;
  padding: 0.15em 0.55em;
  border-width: 2px;
  box-shadow: 0 3px 0 #150a33;
}
.hint {
  top: 2%;
  display: flex;
  align-items: center;
  gap: 0.2em;
  padding: 0.15em 0.55em 0.15em 0.3em;
  border: 2px solid var(--ink);
  background: var(--white);
  font-size: max(12px, 0.82em);
  animation: bob 2s ease-in-out infinite;
}
.torches {
  position: absolute;
  bottom: 68%;
  left: 50%;
  display: flex;
  align-items: center;
  padding-inline: 0.1em 0.45em;
  border: 2px solid var(--ink);
  border-radius: var(--r-pill);
  background: var(--white);
  translate: -50%;
}
.torches img,
.hint img {
  max-width: none;
  width: 1.4em;
}
.hint.new {
  background: var(--sun);
  font-size: 1.1em;
}
.quiet:not(:focus-visible) .drawing {
  opacity: 0.4;
  scale: 0.78;
  filter: saturate(0.4);
}
.quiet:not(:focus-visible) :is(.plate, .torches) {
  visibility: hidden;
}
.crier {
  position: absolute;
  inset: auto 14% 4% 0;
}
.smoke {
  position: absolute;
  inset: 5% 22% 85% 66%;
  border-radius: 50%;
  background: #fffc;
  box-shadow: 0.5em -0.8em 0 0.1em #fff8;
  animation: smoke 3.4s ease-out infinite;
}
@keyframes bob {
  50% {
    transform: translateY(-4px);
  }
}
@keyframes smoke {
  from {
    transform: translateY(80%) scale(0.3);
  }
  to {
    opacity: 0;
    transform: translate(60%, -140%) scale(1.4);
  }
}
</style>
