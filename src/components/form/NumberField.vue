<script setup lang="ts">
import { ref, watch } from 'vue'
import TextField from './TextField.vue'

/** What isn't a plain whole number reaches the service as NaN, and stays in the box as it was typed. */
const { blank = NaN } = defineProps<{
  label: string
  /** What an empty box means. */
  blank?: number
}>()
const value = defineModel<number>({ required: true })

function numberOf(typed: string): number {
  if (typed.trim() === '') return blank
  return /^\s*-?\d+\s*$/.test(typed) ? Number(typed) : NaN
}

const textOf = (number: number): string => (Number.isNaN(number) ? '' : String(number))

const text = ref(textOf(value.value))

function onTyped(typed: string): void {
  text.value = typed
  value.value = numberOf(typed)
}

watch(value, (next) => {
  if (!Object.is(next, numberOf(text.value))) text.value = textOf(next)
})
</script>

<template>
  <TextField :model-value="text" :label="label" inputmode="numeric" @update:model-value="onTyped" />
</template>
