<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import ButtonPair from '@/components/gm/parts/ButtonPair.vue'
import SheetHead from '@/components/gm/parts/SheetHead.vue'
import AppSheet from '@/components/ui/AppSheet.vue'
import CalmButton from '@/components/ui/CalmButton.vue'
import type { RivalAnswer } from './editorState'

const emit = defineEmits<{ answer: [answer: RivalAnswer] }>()

const { t } = useI18n()
</script>

<template>
  <AppSheet :label="t('creator.rival.title')" @close="emit('answer', 'cancel')">
    <div class="stack">
      <SheetHead :title="t('creator.rival.title')" />
      <p>{{ t('creator.rival.text') }}</p>
    </div>
    <template #footer>
      <ButtonPair>
        <CalmButton tone="danger" @click="emit('answer', 'replace')">{{
          t('creator.rival.replace')
        }}</CalmButton>
        <CalmButton tone="primary" @click="emit('answer', 'copy')">{{ t('creator.rival.copy') }}</CalmButton>
      </ButtonPair>
    </template>
  </AppSheet>
</template>
