<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import EmptyNote from '@/components/gm/parts/EmptyNote.vue'

const { t } = useI18n()
</script>

<template>
  <EmptyNote picture="shield" :title="t('gmParts.noHeroes')" :text="t('glance.noHeroes')" />
</template>
