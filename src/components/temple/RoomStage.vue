<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Direction, Side } from '@/model/templeTerms'
import type { Here } from '@/services/temple/here'
import RoomScene from './art/RoomScene.vue'
import SignPost from './art/SignPost.vue'
import RoomBurst from './RoomBurst.vue'
import RoomDoors from './RoomDoors.vue'
import RoomHero from './RoomHero.vue'
import type { Deed, RoomOffer } from './roomOffer'
import RoomThings from './RoomThings.vue'
import { useSteering } from './steering'
import type { Moment } from './templePlay'
import { directionTo, sidesOf } from './ways'

const { here, offer, moment, isOn } = defineProps<{
  here: Here
  offer: RoomOffer
  marked: Direction[]
  leaving: Direction | undefined
  moment: Moment | undefined
  isBusy: boolean
  /** False while something covers the room. */
  isOn: boolean
}>()
const emit = defineEmits<{ go: [side: Side]; perform: [deed: Deed]; read: [] }>()

const { t } = useI18n()
const swipes = useSteering(
  (side) => emit('go', side),
  () => isOn,
)

const heading = ref<Direction>('north')
watch(
  () => here.room,
  (room, last) => (heading.value = directionTo(last, room)),
)

const sides = computed(() => sidesOf(here))
const onlyDeed = computed(() => (offer.deeds.length === 1 ? offer.deeds[0] : undefined))
const shakes = computed(() => {
  if (moment?.type === 'used') return moment.use === 'show-secrets'
  return moment?.type === 'trapped' || (moment?.type === 'unlocked' && moment.by === 'bomb')
})
</script>

<template>
  <div
    class="room-stage"
    :class="[heading, { shakes }]"
    data-testid="room"
    :data-room="here.visit.room"
    v-on="swipes"
  >
    <Transition name="slide">
      <div :key="here.visit.room" class="room">
        <RoomScene
          :theme="here.temple.theme"
          :floor="here.room.floor"
          :seed="here.visit.room"
          :kind="here.room.kind"
          :sides="sides"
          :signed="!!here.room.sign"
        />
        <RoomThings :here="here" :offer="offer" />
        <RoomHero :here="here" :leaving="leaving" :moment="moment" />
      </div>
    </Transition>
    <!-- Children tap the chest itself. The plate below has the same button for the keyboard. -->
    <button
      v-if="onlyDeed"
      class="thing"
      type="button"
      tabindex="-1"
      aria-hidden="true"
      @mousedown.prevent
      @click="emit('perform', onlyDeed)"
    />
    <button
      v-if="here.room.sign"
      :key="here.visit.room"
      class="sign"
      type="button"
      :aria-label="t('temple.sign.read')"
      @click="emit('read')"
    >
      <SignPost />
    </button>
    <RoomDoors :here="here" :marked="marked" :is-busy="isBusy" @go="emit('go', $event)" />
    <RoomBurst v-if="moment && moment.type !== 'bumped'" :key="moment.number" :moment="moment" />
  </div>
</template>

<style scoped>
.room-stage {
  position: relative;
  container-type: inline-size;
  aspect-ratio: 1;
  overflow: hidden;
  border-radius: var(--r-md);
  background: var(--night);
  box-shadow:
    0 0 0 3px var(--ink),
    0 10px 24px #150a3388;
  touch-action: none;
}
.room {
  position: absolute;
  inset: 0;
}
.thing {
  position: absolute;
  inset: 26% 28% 30%;
  touch-action: none;
}
.sign {
  position: absolute;
  top: 13%;
  right: 14%;
  width: max(var(--target-kid), 18%);
  border-radius: var(--r-md);
  touch-action: none;
  animation: plant 560ms var(--ease-pop);
}
.north {
  --ahead: 0, -100%;
  --behind: 0, 100%;
}
.south {
  --ahead: 0, 100%;
  --behind: 0, -100%;
}
.east {
  --ahead: 100%, 0;
  --behind: -100%, 0;
}
.west {
  --ahead: -100%, 0;
  --behind: 100%, 0;
}
.slide-enter-active,
.slide-leave-active {
  transition:
    transform 300ms ease-out,
    opacity 300ms;
}
.slide-enter-from {
  transform: translate(var(--ahead));
}
.slide-leave-to {
  transform: translate(var(--behind));
}
.up > .slide-enter-from,
.down > .slide-leave-to {
  opacity: 0;
  transform: scale(1.5);
}
.down > .slide-enter-from,
.up > .slide-leave-to {
  opacity: 0;
  transform: scale(0.6);
}
.shakes {
  animation: shake 110ms 5;
}
@keyframes plant {
  0%,
  50% {
    scale: 0;
  }
}
@keyframes shake {
  30% {
    translate: -5px 2px;
  }
  70% {
    translate: 5px -2px;
  }
}
</style>
