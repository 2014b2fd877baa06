<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import PlayButton from '@/components/ui/PlayButton.vue'

const { t } = useI18n()
</script>

<template>
  <PlayButton tone="action" picture="party-popper">{{ t('play.hooray') }}</PlayButton>
</template>
