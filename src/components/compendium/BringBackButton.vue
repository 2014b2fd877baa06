<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import CalmButton from '@/components/ui/CalmButton.vue'

defineProps<{ name: string }>()
const { t } = useI18n()
</script>

<template>
  <CalmButton tone="tint" class="bring-back" :aria-label="t('compendium.bringBackNamed', { name })">
    {{ t('compendium.bringBack') }}
  </CalmButton>
</template>

<style scoped>
.calm-button.bring-back {
  flex: none;
  padding-inline: var(--s3);
  font-size: var(--text-sm);
}
</style>
