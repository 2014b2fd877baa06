<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import AppSheet from '@/components/ui/AppSheet.vue'
import CalmButton from '@/components/ui/CalmButton.vue'
import ButtonPair from './ButtonPair.vue'
import SheetHead from './SheetHead.vue'

/** A question, with the answer that acts on it and a way out. The answer is red unless it is `harmless`. */
defineProps<{ title: string; confirm: string; harmless?: boolean; disabled?: boolean }>()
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
      <ButtonPair>
        <CalmButton @click="$emit('close')">{{ t('app.cancel') }}</CalmButton>
        <CalmButton :tone="harmless ? 'primary' : 'danger'" :disabled="disabled" @click="$emit('confirm')">{{
          confirm
        }}</CalmButton>
      </ButtonPair>
    </template>
  </AppSheet>
</template>
