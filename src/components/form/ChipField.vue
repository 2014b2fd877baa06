<script setup lang="ts" generic="Value extends string | number, Model extends Value | Value[]">
import { useId } from 'vue'
import IconCheck from '~icons/ph/check-bold'
import FieldMessage from './FieldMessage.vue'
import { useProblem } from './problems'

/** Radio buttons, or checkboxes when the model is an array, drawn as chips. Options with a `note` are rows. */
const props = defineProps<{
  label: string
  field?: string
  hint?: string
  hideLabel?: boolean
  options: readonly { value: Value; label: string; note?: string }[]
}>()
const chosen = defineModel<Model>({ required: true })

const name = useId()
const problem = useProblem(
  () => props.field,
  () => props.label,
)
</script>

<template>
  <fieldset
    :data-invalid="problem !== ''"
    :aria-describedby="problem || hint ? `${name}-message` : undefined"
    tabindex="-1"
  >
    <legend :class="{ 'visually-hidden': hideLabel }">{{ label }}</legend>
    <div class="chips">
      <label v-for="option in options" :key="option.value" class="chip" :class="{ row: option.note }">
        <input
          v-model="chosen"
          :type="Array.isArray(chosen) ? 'checkbox' : 'radio'"
          :name="name"
          :value="option.value"
        />
        <slot name="picture" :value="option.value" />
        <IconCheck class="tick" aria-hidden="true" />
        <span class="typed"
          >{{ option.label }} <small v-if="option.note">{{ option.note }}</small></span
        >
      </label>
    </div>
    <FieldMessage :id="`${name}-message`" class="message" :problem="problem" :hint="hint" />
  </fieldset>
</template>

<style scoped>
legend {
  margin-bottom: var(--s1);
  padding: 0;
  font-size: var(--text-sm);
  font-weight: 500;
}
.chips {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
}
.chip {
  position: relative;
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 6px;
  min-width: var(--target);
  max-width: 100%;
  min-height: var(--target);
  padding: var(--s1) var(--s3);
  border: 1px solid var(--control-line);
  border-radius: 24px;
  background: var(--surface);
  font-size: var(--text-sm);
}
.row {
  flex-direction: row-reverse;
  width: 100%;
  padding-block: var(--s2);
  border-radius: var(--r-sm);
  font-weight: 500;
}
.row .typed {
  flex: 1;
}
small {
  display: block;
  font-size: var(--text-xs);
  font-weight: 400;
}
input {
  position: absolute;
  z-index: 1;
  inset: 0;
  width: 100%;
  height: 100%;
  margin: 0;
  opacity: 0;
  cursor: pointer;
}
.chip:has(:checked) {
  border-color: var(--accent);
  background: var(--accent);
  color: var(--surface);
}
.chip:has(:focus-visible) {
  outline: 3px solid var(--accent);
  outline-offset: 2px;
}
.chip:not(:has(:checked)) .tick {
  display: none;
}
.message {
  margin-top: var(--s1);
}
</style>
