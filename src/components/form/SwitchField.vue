<script setup lang="ts">
import { useId } from 'vue'

defineProps<{ label: string; hint?: string }>()
const isOn = defineModel<boolean>({ required: true })
const id = useId()
</script>

<template>
  <div class="switch">
    <div>
      <label :for="id">{{ label }}</label>
      <p v-if="hint" :id="`${id}-hint`" class="soft">{{ hint }}</p>
    </div>
    <input :id="id" v-model="isOn" type="checkbox" role="switch" :aria-describedby="hint && `${id}-hint`" />
  </div>
</template>

<style scoped>
.switch {
  position: relative;
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: var(--s4);
  min-height: var(--target);
}
label {
  font-weight: 500;
}
/* The whole row is the target. */
label::after {
  position: absolute;
  inset: 0;
  content: '';
  cursor: pointer;
}
input {
  position: relative;
  flex: none;
  width: 52px;
  height: 32px;
  margin: 0;
  border: 2px solid var(--control-line);
  border-radius: 16px;
  background: radial-gradient(circle closest-side, var(--control-line) 70%, #0000 76%) 0 / 28px no-repeat;
  appearance: none;
  cursor: pointer;
  transition: background-position var(--t-press);
}
input:checked {
  border-color: var(--accent);
  background: var(--accent) radial-gradient(circle closest-side, var(--surface) 84%, #0000 90%) 100% / 28px
    no-repeat;
}
</style>
