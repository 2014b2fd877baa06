<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import AppSheet from '@/components/ui/AppSheet.vue'
import CalmButton from '@/components/ui/CalmButton.vue'
import { CODE_LENGTH } from '@/content/codes'
import CodeKeys from './CodeKeys.vue'

const emit = defineEmits<{ close: []; save: [pictures: string[]] }>()

const { t } = useI18n()
const pictures = ref<string[]>([])

const left = computed(() => CODE_LENGTH - pictures.value.length)
const names = computed(() => pictures.value.map((picture) => t(`codes.pictures.${picture}`)).join(', '))

function toggle(picture: string): void {
  if (pictures.value.includes(picture)) pictures.value = pictures.value.filter((each) => each !== picture)
  else if (left.value > 0) pictures.value = [...pictures.value, picture]
}
</script>

<template>
  <AppSheet :label="t('gmCodes.choose')" @close="emit('close')">
    <div class="stack">
      <h2 class="heading">{{ t('gmCodes.choose') }}</h2>
      <p class="soft">{{ t('gmCodes.how', { length: CODE_LENGTH }) }}</p>
      <CodeKeys class="keys" :order="pictures" data-one-tap @press="toggle" />
      <p class="chosen" role="status">
        {{ [names, left ? t('gmCodes.left', left) : ''].filter(Boolean).join(' · ') }}
      </p>
    </div>
    <template #footer>
      <div class="stack">
        <CalmButton data-one-tap tone="primary" :disabled="left > 0" @click="emit('save', pictures)">
          {{ t('gmCodes.save') }}
        </CalmButton>
      </div>
    </template>
  </AppSheet>
</template>

<style scoped>
.keys {
  --key: clamp(64px, 12vh, 92px);
  justify-content: center;
  padding-block: var(--s2);
}
.chosen {
  text-align: center;
}
</style>
