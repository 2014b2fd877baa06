<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import GmPage from '@/components/gm/GmPage.vue'

const { t } = useI18n()
</script>

<template>
  <GmPage :title="t('gm.tabs.approvals')" />
</template>
