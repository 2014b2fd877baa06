<script setup lang="ts">
import { computed, useId } from 'vue'
import FieldMessage from './FieldMessage.vue'
import { useProblem } from './problems'

/** A label, a control and its message. Bind the slot's `control` to a native input or select. */
const props = defineProps<{ label: string; field?: string; hint?: string; hideLabel?: boolean }>()

const id = useId()
const problem = useProblem(
  () => props.field,
  () => props.label,
)
const control = computed(() => ({
  id,
  class: 'control',
  'aria-invalid': problem.value !== '',
  'aria-describedby': problem.value || props.hint ? `${id}-message` : undefined,
}))
</script>

<template>
  <div class="field">
    <label :for="id" :class="{ 'visually-hidden': hideLabel }">{{ label }}</label>
    <slot :control="control" />
    <FieldMessage :id="`${id}-message`" :problem="problem" :hint="hint" />
  </div>
</template>

<style scoped>
.field {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: var(--s1);
}
label {
  font-size: var(--text-sm);
  font-weight: 500;
}
</style>
