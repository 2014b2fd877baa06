<script setup lang="ts">
import { nextTick, provide, toRef, useTemplateRef, watch } from 'vue'
import type { FieldProblem } from '@/services/problems'
import { useUpdateHold } from '@/stores/updates'
import { FORM_PROBLEMS } from './problems'

/** Hands a service's problems to the fields inside it, and moves to the first field that has one. */
const props = defineProps<{ problems: FieldProblem[] }>()
defineEmits<{ submit: [] }>()

const form = useTemplateRef('form')
provide(FORM_PROBLEMS, toRef(props, 'problems'))
useUpdateHold()

watch(
  () => props.problems,
  async () => {
    await nextTick()
    const first = form.value?.querySelector<HTMLElement>('[aria-invalid="true"], [data-invalid="true"]')
    first?.closest('details')?.setAttribute('open', '')
    first?.focus({ preventScroll: true })
    first?.scrollIntoView?.({ block: 'center' })
  },
)
</script>

<template>
  <form ref="form" novalidate @submit.prevent="$emit('submit')"><slot /></form>
</template>
