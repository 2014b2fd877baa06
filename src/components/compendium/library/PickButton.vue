<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import IconTick from '~icons/ph/check-bold'
import IconAdd from '~icons/ph/plus-bold'
import CalmButton from '@/components/ui/CalmButton.vue'

defineProps<{ title: string; isPicked: boolean }>()
const { t } = useI18n()
</script>

<template>
  <CalmButton
    :tone="isPicked ? 'primary' : 'tint'"
    :aria-label="t('questLibrary.pickNamed', { title })"
    :aria-pressed="isPicked"
  >
    <component :is="isPicked ? IconTick : IconAdd" aria-hidden="true" />
  </CalmButton>
</template>
