<script setup lang="ts" generic="Value extends string | number">
import FormField from './FormField.vue'

defineProps<{
  label: string
  field?: string
  hint?: string
  hideLabel?: boolean
  options: readonly { value: Value; label: string }[]
}>()
const chosen = defineModel<Value>({ required: true })
</script>

<template>
  <FormField v-slot="{ control }" :label="label" :field="field" :hint="hint" :hide-label="hideLabel">
    <select v-model="chosen" v-bind="control">
      <option v-for="option in options" :key="option.value" :value="option.value">{{ option.label }}</option>
    </select>
  </FormField>
</template>

<style scoped>
/* The browser's own arrow ignores padding, and touches the rounded border. */
.field select.control {
  padding-inline-end: var(--s6);
  background:
    linear-gradient(45deg, #0000 50%, var(--accent) 50%) right 18px center / 6px 6px no-repeat,
    linear-gradient(-45deg, #0000 50%, var(--accent) 50%) right 12px center / 6px 6px no-repeat,
    var(--surface);
  text-overflow: ellipsis;
  appearance: none;
}
</style>
