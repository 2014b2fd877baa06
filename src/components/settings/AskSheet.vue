<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import SheetHead from '@/components/gm/parts/SheetHead.vue'
import AppSheet from '@/components/ui/AppSheet.vue'
import CalmButton from '@/components/ui/CalmButton.vue'

/** A question, with the answer that acts on it and a way out. */
defineProps<{ title: string; answer: string; danger?: boolean; busy?: boolean }>()
defineEmits<{ confirm: []; close: [] }>()

const { t } = useI18n()
</script>

<template>
  <AppSheet :label="title" @close="$emit('close')">
    <div class="stack">
      <SheetHead :title="title" />
      <slot />
    </div>
    <template #footer>
      <div class="answers">
        <CalmButton @click="$emit('close')">{{ t('app.cancel') }}</CalmButton>
        <CalmButton :tone="danger ? 'danger' : 'primary'" :disabled="busy" @click="$emit('confirm')">
          {{ answer }}
        </CalmButton>
      </div>
    </template>
  </AppSheet>
</template>

<style scoped>
.answers {
  display: grid;
  grid-template-columns: auto 1fr;
  gap: var(--s2);
}
</style>
