<script setup lang="ts" generic="Choice extends string | number | boolean">
import { useId } from 'vue'
import IconCheck from '~icons/ph/check-bold'

defineProps<{
  label: string
  choices: readonly Choice[]
  chosen: Choice
  nameOf: (choice: Choice) => string
}>()
defineEmits<{ choose: [choice: Choice] }>()
defineSlots<{ default: (props: { choice: Choice }) => unknown }>()

const id = useId()
</script>

<template>
  <div class="swatches" role="radiogroup" :aria-label="label">
    <label v-for="choice in choices" :key="String(choice)">
      <input
        type="radio"
        :name="id"
        :checked="choice === chosen"
        :aria-label="nameOf(choice)"
        @change="$emit('choose', choice)"
      />
      <span class="picture"><slot :choice="choice" /></span>
      <IconCheck v-if="choice === chosen" class="tick" aria-hidden="true" />
    </label>
  </div>
</template>

<style scoped>
/* Tall enough to show every skin tone on a phone; the long list of hair scrolls. */
.swatches {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(var(--target-kid), 1fr));
  grid-auto-rows: max-content;
  gap: var(--s2);
  box-sizing: border-box;
  max-height: 272px;
  padding: 6px;
  overflow-y: auto;
}
label {
  position: relative;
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
.picture {
  display: grid;
  aspect-ratio: 1;
  overflow: hidden;
  border-radius: var(--r-sm);
  background: var(--sky-tint);
  box-shadow: 0 0 0 1px var(--control-line, var(--ink-soft));
}
input:checked + .picture {
  box-shadow: 0 0 0 3px var(--accent, var(--grape-deep));
}
input:focus-visible + .picture {
  outline: 2px solid var(--text, var(--ink));
  outline-offset: 4px;
}
.tick {
  position: absolute;
  right: -4px;
  bottom: -4px;
  box-sizing: border-box;
  width: 24px;
  height: 24px;
  padding: 4px;
  border-radius: 50%;
  background: var(--accent, var(--grape-deep));
  color: var(--surface, var(--white));
}
</style>
