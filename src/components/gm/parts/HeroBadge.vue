<script setup lang="ts">
import HeroHead from '@/components/art/HeroHead.vue'
import { faceOf } from '@/services/hero/roster'
import { useFamilyStore } from '@/stores/family'

const { size = 44 } = defineProps<{ heroId: string; size?: number }>()
const family = useFamilyStore()
</script>

<template>
  <span class="hero-badge" :style="{ width: `${size}px` }">
    <HeroHead :face="faceOf(family.state, heroId)" />
  </span>
</template>

<style scoped>
.hero-badge {
  display: block;
  flex: none;
  overflow: hidden;
  border-radius: 50%;
  background: var(--sky-tint);
}
</style>
