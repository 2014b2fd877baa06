<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import NumberField from '@/components/form/NumberField.vue'
import { selectAll } from '@/components/gm/parts/selectAll'
import CalmButton from '@/components/ui/CalmButton.vue'

/** An amount out of a balance, with a button that takes all of it. */
defineProps<{ label: string; field: string; has: number }>()
const gp = defineModel<number>({ required: true })

const { t, n } = useI18n()
</script>

<template>
  <div class="gold-field">
    <NumberField v-model="gp" :label="label" :field="field" :blank="0" @focus="selectAll" />
    <CalmButton tone="tint" @click="gp = has">
      {{ t('gmBank.allOf', { n: n(has) }) }}<span class="visually-hidden">: {{ label }}</span>
    </CalmButton>
  </div>
</template>

<style scoped>
.gold-field {
  display: grid;
  grid-template: 'label box all' / minmax(0, 1fr) 84px minmax(84px, auto);
  align-items: center;
  gap: var(--s1) 6px;
}
.gold-field > :deep(.field) {
  display: contents;
}
.gold-field :deep(label) {
  grid-area: label;
}
.gold-field :deep(input.control) {
  grid-area: box;
  padding-inline: var(--s2);
  text-align: end;
}
.gold-field :deep(.problem) {
  grid-column: 1 / -1;
}
.gold-field > .calm-button {
  position: relative;
  grid-area: all;
  gap: 0;
  padding-inline: var(--s2);
  font-size: var(--text-sm);
}
</style>
