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
