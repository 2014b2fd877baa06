<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import InstallHelp from '@/components/setup/InstallHelp.vue'
import OpenPage from '@/components/setup/OpenPage.vue'

const { t } = useI18n()
</script>

<template>
  <OpenPage :title="t('install.title')"><InstallHelp class="panel" /></OpenPage>
</template>
