<script setup lang="ts">
import IconGood from '~icons/ph/check-circle-fill'
import IconWarning from '~icons/ph/warning-fill'

/** Always on the page, so that a screen reader announces its text when it comes. */
defineProps<{ text: string; warning?: boolean }>()
</script>

<template>
  <p role="status" class="typed" :class="{ warning, 'visually-hidden': !text }">
    <component :is="warning ? IconWarning : IconGood" v-if="text" aria-hidden="true" />{{ text }}
  </p>
</template>

<style scoped>
p {
  display: flex;
  gap: var(--s2);
  color: var(--good);
  font-size: var(--text-sm);
  font-weight: 500;
}
.warning {
  color: var(--warn);
}
</style>
