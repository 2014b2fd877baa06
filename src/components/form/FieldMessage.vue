<script setup lang="ts">
import IconWarning from '~icons/ph/warning-circle-fill'

defineProps<{ problem: string; hint?: string }>()
</script>

<template>
  <p v-if="problem" class="problem" role="alert"><IconWarning aria-hidden="true" />{{ problem }}</p>
  <p v-else-if="hint" class="soft">{{ hint }}</p>
</template>

<style scoped>
.problem {
  display: flex;
  gap: var(--s1);
  color: var(--bad);
  font-size: var(--text-sm);
  font-weight: 500;
}
</style>
