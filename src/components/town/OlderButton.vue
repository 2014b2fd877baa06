<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import PlayButton from '@/components/ui/PlayButton.vue'

const { t } = useI18n()
</script>

<template>
  <PlayButton class="older" picture="spiral-calendar">{{ t('town.older') }}</PlayButton>
</template>

<style scoped>
.older {
  align-self: center;
}
</style>
