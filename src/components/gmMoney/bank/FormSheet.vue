<script setup lang="ts">
import { useId } from 'vue'
import AppForm from '@/components/form/AppForm.vue'
import ButtonPair from '@/components/gm/parts/ButtonPair.vue'
import HeroBadge from '@/components/gm/parts/HeroBadge.vue'
import SheetHead from '@/components/gm/parts/SheetHead.vue'
import AppSheet from '@/components/ui/AppSheet.vue'
import CalmButton from '@/components/ui/CalmButton.vue'
import type { Hero } from '@/model/rows'
import type { FieldProblem } from '@/services/problems'

/** A form about one hero, whose buttons stay in view. */
defineProps<{ hero: Hero; title: string; confirm: string; problems: FieldProblem[] }>()
defineEmits<{ submit: []; close: [] }>()

const formId = useId()
</script>

<template>
  <AppSheet :label="title" @close="$emit('close')">
    <AppForm :id="formId" class="stack" :problems="problems" @submit="$emit('submit')">
      <SheetHead :title="title" :above="hero.name"><HeroBadge :hero-id="hero.id" /></SheetHead>
      <slot />
    </AppForm>
    <template #footer>
      <ButtonPair data-one-tap>
        <slot name="other" />
        <CalmButton tone="primary" type="submit" :form="formId">{{ confirm }}</CalmButton>
      </ButtonPair>
    </template>
  </AppSheet>
</template>
