<script setup lang="ts">
import IconBack from '~icons/ph/arrow-fat-left-fill'

defineProps<{ label: string }>()
</script>

<template>
  <button class="back" type="button" :aria-label="label">
    <span><IconBack aria-hidden="true" /></span>
  </button>
</template>

<style scoped>
.back {
  display: grid;
  place-items: center;
  width: var(--target-kid);
  height: var(--target-kid);
  border-radius: 50%;
}
.back span {
  display: grid;
  place-items: center;
  width: 48px;
  height: 48px;
  border-radius: 50%;
  background: var(--paper);
  box-shadow: 0 4px 0 var(--paper-edge);
  color: var(--ink);
  font-size: var(--text-lg);
}
</style>
