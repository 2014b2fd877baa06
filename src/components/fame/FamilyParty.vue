<script setup lang="ts">
import { computed } from 'vue'
import type { HeroPose } from '@/components/art/poses'
import HeroAvatar from '@/components/hero/HeroAvatar.vue'
import { activeHeroes } from '@/services/hero/roster'
import { useFamilyStore } from '@/stores/family'

/** All the heroes, shoulder to shoulder. The more they are, the closer they stand. */
defineProps<{ pose: HeroPose }>()

const family = useFamilyStore()
const heroes = computed(() => activeHeroes(family.state))
</script>

<template>
  <div class="family-party" :style="{ '--heroes': heroes.length }" aria-hidden="true">
    <HeroAvatar v-for="hero in heroes" :key="hero.id" class="hero" :hero="hero" :pose="pose" />
  </div>
</template>

<style scoped>
.family-party {
  display: flex;
  align-items: flex-end;
  justify-content: center;
  --each: min(80%, 100% / (0.5 * var(--heroes) + 0.5));
}
.hero {
  flex: none;
  width: var(--each);
}
.hero + .hero {
  margin-inline-start: calc(var(--each) / -2);
}
.hero:nth-child(odd):not(:last-child) {
  margin-bottom: 12%;
}
.hero:nth-child(even) {
  z-index: 1;
}
</style>
