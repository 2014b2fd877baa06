<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import RestoreBackup from '@/components/settings/RestoreBackup.vue'
import OpenPage from '@/components/setup/OpenPage.vue'
import { useNavigation } from '@/components/ui/navigation'

const { t } = useI18n()
const navigation = useNavigation()
</script>

<template>
  <OpenPage :title="t('backup.restore.title')">
    <div class="panel stack">
      <p>{{ t('backup.restore.first') }}</p>
      <RestoreBackup @restored="navigation.swap('/heroes')" />
    </div>
  </OpenPage>
</template>
