<script setup lang="ts">
/** A bar that fills in `--fill`. It is only a picture: the figures stand beside it. */
defineProps<{ value: number; max: number }>()
</script>

<template>
  <span class="well" aria-hidden="true"
    ><span :style="{ width: `${Math.min(100, (100 * value) / max)}%` }"
  /></span>
</template>

<style scoped>
.well {
  height: var(--well, 18px);
  padding: calc(var(--well, 18px) / 9);
  border-radius: var(--r-pill);
  background: var(--night);
}
.well span {
  display: block;
  height: 100%;
  border-radius: inherit;
  background: var(--fill);
  box-shadow: inset 0 4px 0 #fff6;
  transition: width 900ms ease-out;
}
</style>
