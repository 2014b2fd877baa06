<script setup lang="ts">
import { drawWindow } from '@/components/art/scenery/bedroom'
import ShapeArt from '@/components/art/town/ShapeArt.vue'
import HeroAvatar from '@/components/hero/HeroAvatar.vue'
import { useDaylight } from '@/components/play/daylight'
import type { Condition } from '@/services/hero/condition'
import type { Nap } from './nap'

/** A hero beside the bed that is in the slot, or, while asleep, in it. */
defineProps<{ condition: Condition; nap: Nap; withWindows?: boolean }>()

const time = useDaylight()
</script>

<template>
  <div class="resting-hero">
    <div v-if="withWindows" class="windows">
      <ShapeArt
        v-for="side in 2"
        :key="side"
        :shapes="drawWindow(time === 'night')"
        :width="220"
        :height="220"
      />
    </div>
    <HeroAvatar
      v-if="nap !== 'asleep'"
      class="figure"
      :hero="condition.hero"
      :pose="nap === 'rested' ? 'cheer' : condition.hp ? 'idle' : 'fainted'"
    />
    <div class="bed"><slot /></div>
  </div>
</template>

<style scoped>
.resting-hero {
  position: relative;
  display: flex;
  flex: 1 0 110px;
  align-items: flex-end;
  justify-content: center;
  container-type: size;
}
.windows {
  position: absolute;
  inset: 3% 0 auto;
  display: flex;
  justify-content: space-evenly;
}
.windows svg {
  width: min(38cqw, 36cqh);
}
@container (max-height: 260px) {
  .windows {
    display: none;
  }
}
.figure {
  width: min(36cqw, 64cqh);
}
.bed {
  position: relative;
  width: min(64cqw, 115cqh);
}
</style>
