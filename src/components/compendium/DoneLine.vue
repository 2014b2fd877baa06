<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import IconDone from '~icons/ph/check-circle-fill'
import CalmButton from '@/components/ui/CalmButton.vue'

/** What the last page did. With no `text` it takes no room, but a screen reader is already listening. */
defineProps<{ text: string; canUndo: boolean }>()
defineEmits<{ undo: [] }>()

const { t } = useI18n()
</script>

<template>
  <div class="news" :class="{ told: text }">
    <IconDone v-if="text" aria-hidden="true" />
    <p class="typed" role="status" data-testid="compendium-news">{{ text }}</p>
    <CalmButton v-if="canUndo" tone="quiet" @click="$emit('undo')">
      {{ t('app.undo') }}
    </CalmButton>
  </div>
</template>

<style scoped>
.news {
  display: flex;
  align-items: center;
  gap: var(--s2);
  color: var(--good);
  font-size: var(--text-sm);
}
.told {
  padding: var(--s2) var(--s2) 0;
}
p {
  flex: 1;
}
</style>
