<script setup lang="ts">
import { useId } from 'vue'
import FieldMessage from '@/components/form/FieldMessage.vue'
import FormField from '@/components/form/FormField.vue'

/** A field that is only right or wrong against something else. Other attributes go to the input. */
defineOptions({ inheritAttrs: false })
defineProps<{ label: string; mismatch: string; hint?: string }>()
const text = defineModel<string>({ required: true })

const messageId = useId()
</script>

<template>
  <FormField v-slot="{ control }" :label="label">
    <input
      v-model="text"
      v-bind="{ ...$attrs, ...control }"
      autocomplete="off"
      :aria-invalid="mismatch !== ''"
      :aria-describedby="mismatch || hint ? messageId : undefined"
    />
    <FieldMessage :id="messageId" :problem="mismatch" :hint="hint" />
  </FormField>
</template>
