<script setup lang="ts">
import HeroAvatar from '@/components/hero/HeroAvatar.vue'
import type { Condition } from '@/services/hero/condition'
import type { Nap } from './nap'

/** A hero beside the bed that is in the slot, or, while asleep, in it. */
defineProps<{ condition: Condition; nap: Nap }>()
</script>

<template>
  <div class="resting-hero">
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
  display: flex;
  flex: 1 0 110px;
  align-items: flex-end;
  justify-content: center;
  container-type: size;
}
.figure {
  width: min(36cqw, 64cqh);
}
.bed {
  position: relative;
  width: min(64cqw, 115cqh);
}
</style>
