<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import IconLess from '~icons/ph/minus-bold'
import IconMore from '~icons/ph/plus-bold'
import CalmButton from '@/components/ui/CalmButton.vue'
import NumberField from './NumberField.vue'

/** A small count from 1 to `max`, which a thumb can change without the keyboard. It can be typed too. */
const props = defineProps<{ label: string; field?: string; max: number }>()
const value = defineModel<number>({ required: true })

const { t } = useI18n()

function step(by: number): void {
  value.value = Math.min(props.max, Math.max(1, (value.value || 0) + by))
}
</script>

<template>
  <div class="stepper">
    <CalmButton tone="tint" class="less" :aria-label="t('stepper.less', { label })" @click="step(-1)">
      <IconLess aria-hidden="true" />
    </CalmButton>
    <NumberField v-model="value" :label="label" :field="field" />
    <CalmButton tone="tint" class="more" :aria-label="t('stepper.more', { label })" @click="step(1)">
      <IconMore aria-hidden="true" />
    </CalmButton>
  </div>
</template>

<style scoped>
.stepper {
  display: grid;
  grid-template: 'label less box more' / minmax(0, 1fr) var(--target) 56px var(--target);
  align-items: center;
  gap: var(--s1);
}
.stepper > :deep(.field) {
  display: contents;
}
.stepper :deep(label) {
  grid-area: label;
}
.stepper :deep(input.control) {
  grid-area: box;
  padding-inline: var(--s1);
  text-align: center;
}
.stepper :deep(.problem) {
  grid-column: 1 / -1;
}
.stepper > .calm-button {
  padding: 0;
}
.less {
  grid-area: less;
}
.more {
  grid-area: more;
}
</style>
