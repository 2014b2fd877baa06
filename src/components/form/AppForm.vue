<script setup lang="ts">
import { nextTick, provide, toRef, useTemplateRef, watch } from 'vue'
import type { FieldProblem } from '@/services/problems'
import { useUpdateHold } from '@/stores/updates'
import { FORM_PROBLEMS } from './problems'

/** Hands a service's problems to the fields inside it, and moves to the first field that has one. */
const props = defineProps<{ problems: FieldProblem[] }>()
defineEmits<{ submit: [] }>()

const INVALID = '[aria-invalid="true"], [data-invalid="true"]'

const form = useTemplateRef('form')
provide(FORM_PROBLEMS, toRef(props, 'problems'))
useUpdateHold()

watch(
  () => props.problems,
  async (problems, before) => {
    // Problems that clear as the user types must not take the focus from under them.
    if (problems.every((problem) => before.includes(problem))) return
    await nextTick()
    for (const fold of form.value?.querySelectorAll('details') ?? []) {
      if (fold.querySelector(INVALID)) fold.open = true
    }
    const first = form.value?.querySelector<HTMLElement>(INVALID)
    first?.focus({ preventScroll: true })
    first?.scrollIntoView?.({ block: 'center' })
  },
)
</script>

<template>
  <form ref="form" novalidate @submit.prevent="$emit('submit')"><slot /></form>
</template>
