<script setup lang="ts">
import FormField from './FormField.vue'

/** Other attributes, such as `type="date"` or `placeholder`, go to the input. */
defineOptions({ inheritAttrs: false })
defineProps<{ label: string; field?: string; hint?: string; hideLabel?: boolean; rows?: number }>()
const text = defineModel<string>({ required: true })
</script>

<template>
  <FormField v-slot="{ control }" :label="label" :field="field" :hint="hint" :hide-label="hideLabel">
    <textarea v-if="rows" v-model="text" dir="auto" :rows="rows" v-bind="{ ...$attrs, ...control }" />
    <input v-else v-model="text" dir="auto" autocomplete="off" v-bind="{ ...$attrs, ...control }" />
  </FormField>
</template>

<style scoped>
/* The browser's grey is too faint on the dark theme. */
::placeholder {
  color: var(--text-soft);
  opacity: 0.85;
}
</style>
