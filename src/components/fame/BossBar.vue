<script setup lang="ts">
import type { Boss } from '@/services/fame/boss'

defineProps<{ boss: Boss }>()
</script>

<template>
  <span class="boss-bar" aria-hidden="true"
    ><span :style="{ width: `${(100 * boss.hp) / boss.maxHp}%` }"
  /></span>
</template>

<style scoped>
:where(.boss-bar) {
  display: block;
  height: 1em;
  padding: 2px;
  border-radius: var(--r-pill);
  background: #120830;
  box-shadow: 0 0 0 1px var(--night-3);
}
.boss-bar span {
  display: block;
  height: 100%;
  border-radius: inherit;
  background: var(--hp) linear-gradient(#fff6 30%, #0000 0 75%, #0002 0);
  transition: width 600ms ease-out;
}
</style>
