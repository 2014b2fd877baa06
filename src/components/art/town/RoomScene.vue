<script setup lang="ts">
import { computed } from 'vue'
import type { KeptPlace } from './keepers'
import { drawBunting, ROOMS } from './rooms'
import ShapeArt from './ShapeArt.vue'

const { place } = defineProps<{ place: KeptPlace; dim?: boolean }>()

const room = computed(() => ROOMS[place])
</script>

<template>
  <div
    class="room-scene"
    :class="{ dim }"
    :style="{
      '--wall': room.wall[0],
      '--stripe': room.wall[1],
      '--floor': room.floor[0],
      '--joint': room.floor[1],
    }"
    aria-hidden="true"
  >
    <div class="floor" :class="{ tiled: room.isTiled }" />
    <ShapeArt class="bunting" :shapes="drawBunting(room.bunting)" :width="1200" :height="90" />
    <ShapeArt class="left" :shapes="room.furniture[0]" />
    <ShapeArt class="right" :shapes="room.furniture[1]" />
  </div>
</template>

<style scoped>
.room-scene {
  position: relative;
  height: 100%;
  background: repeating-linear-gradient(90deg, var(--wall) 0 44px, var(--stripe) 44px 88px);
}
.room-scene::after {
  content: '';
  position: absolute;
  inset: 0;
  background: var(--night);
  opacity: 0;
  transition: opacity 600ms;
}
.dim::after {
  opacity: 0.6;
}
.floor {
  position: absolute;
  inset: 72% 0 0;
  border-top: 16px solid var(--paper);
  background: repeating-linear-gradient(var(--floor) 0 38px, var(--joint) 38px 41px);
  box-shadow:
    0 -3px 0 #2a175855,
    inset 0 10px 0 #2a175826;
}
.tiled {
  background: repeating-conic-gradient(var(--floor) 0 25%, var(--joint) 0 50%) 0 0 / 132px 72px;
}
svg {
  position: absolute;
}
.bunting {
  top: 70px;
  left: 50%;
  width: max(100%, 760px);
  stroke-width: 3;
  translate: -50%;
}
.left,
.right {
  bottom: 20%;
  width: clamp(96px, 22vmin, 220px);
}
.left {
  left: 0;
}
.right {
  right: 0;
  scale: -1 1;
}
/* With room to spare, the furniture flanks the dock. */
@media (min-width: 700px) {
  .left,
  .right {
    bottom: 0;
    width: clamp(96px, 17vw, 200px);
  }
}
</style>
