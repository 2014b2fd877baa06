<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import TextField from '@/components/form/TextField.vue'
import PictureButton from './PictureButton.vue'
import { useEditing } from './questDraft'

const { t } = useI18n()
const { draft, plan } = useEditing()
</script>

<template>
  <div class="named">
    <TextField
      v-model="draft.title"
      field="title"
      :label="t('questEditor.title')"
      :placeholder="t('questEditor.titleExample')"
      enterkeyhint="done"
    />
    <PictureButton
      class="picture"
      :model-value="plan.picture"
      :label="t('questEditor.changePicture')"
      @update:model-value="draft.picture = $event"
    />
  </div>
</template>

<style scoped>
.named {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: var(--s3);
}
/* Level with the box, below its label. */
.picture {
  margin-top: calc(var(--text-sm) * 1.35 + var(--s1));
}
</style>
