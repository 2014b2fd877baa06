<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import ButtonPair from '@/components/gm/parts/ButtonPair.vue'
import AppSheet from '@/components/ui/AppSheet.vue'
import CalmButton from '@/components/ui/CalmButton.vue'

defineEmits<{ stay: []; discard: [] }>()
const { t } = useI18n()
</script>

<template>
  <AppSheet :label="t('questEditor.leave.title')" @close="$emit('stay')">
    <div class="stack">
      <h2 class="heading">{{ t('questEditor.leave.title') }}</h2>
      <p>{{ t('questEditor.leave.body') }}</p>
      <ButtonPair>
        <CalmButton tone="danger" @click="$emit('discard')">{{ t('questEditor.leave.discard') }}</CalmButton>
        <CalmButton tone="primary" @click="$emit('stay')">{{ t('questEditor.leave.stay') }}</CalmButton>
      </ButtonPair>
    </div>
  </AppSheet>
</template>
