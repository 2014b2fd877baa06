<script setup lang="ts">
import { COUNTERS } from './counters'
import KeeperFigure from './KeeperFigure.vue'
import { KEEPERS, type KeptPlace } from './keepers'
import ShapeArt from './ShapeArt.vue'

defineProps<{ place: KeptPlace; glad?: boolean }>()
</script>

<template>
  <div class="keeper-counter">
    <ShapeArt :shapes="COUNTERS[place].behind" :width="240" :height="240" />
    <KeeperFigure class="keeper" :keeper="KEEPERS[place]" :glad="glad" />
    <ShapeArt class="front" :shapes="COUNTERS[place].inFront" :width="240" :height="240" />
  </div>
</template>

<style scoped>
:where(.keeper-counter) {
  position: relative;
}
.keeper {
  position: absolute;
  inset: 18% 13% auto;
}
.front {
  position: absolute;
  inset: 0;
}
</style>
