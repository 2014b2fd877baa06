<script setup lang="ts" generic="Ware extends Offer">
import type { Offer } from '@/services/town/shopping'

defineProps<{ offers: Ware[] }>()
defineSlots<{ default: (props: { offer: Ware; hue: string }) => unknown }>()

const HUES = ['berry', 'sky', 'leaf', 'peach', 'grape']
</script>

<template>
  <ul class="ware-shelves">
    <li v-for="(offer, index) in offers" :key="offer.ticket.cites">
      <slot :offer="offer" :hue="HUES[index % HUES.length] ?? 'sky'" />
    </li>
  </ul>
</template>

<style scoped>
.ware-shelves {
  display: grid;
  flex: none;
  grid-template-columns: repeat(auto-fill, minmax(clamp(140px, 27vmin, 220px), 1fr));
  overflow: hidden;
  border: 3px solid var(--ink);
  border-radius: var(--r-md);
  background: repeating-linear-gradient(90deg, #8a4f2e 0 58px, #784226 58px 61px);
  box-shadow: 0 6px 0 #24144f55;
}
li {
  position: relative;
  min-width: 0;
  padding: var(--s3) var(--s2) 20px;
}
/* The first of a row lays the board for all of it, however few stand on it. */
li::after {
  content: '';
  position: absolute;
  inset: auto -100vw 0 0;
  height: 18px;
  border-top: 3px solid var(--ink);
  background: linear-gradient(#f0b878 40%, #d98a4a 0);
}
li :deep(:focus-visible) {
  outline-color: var(--white);
}
</style>
