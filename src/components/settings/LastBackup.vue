<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import { useBackupStore } from '@/stores/backup'
import { useMoment } from './moments'
import StatusLine from './StatusLine.vue'

const { t } = useI18n()
const moment = useMoment()
const backups = useBackupStore()
</script>

<template>
  <StatusLine
    :warning="!backups.lastBackupAt || backups.isReminderDue"
    :text="
      backups.lastBackupAt ? t('backup.last', { when: moment(backups.lastBackupAt) }) : t('backup.never')
    "
  />
</template>
