<script setup lang="ts">
import PictureButton from '@/components/compendium/editor/PictureButton.vue'
import TextField from '@/components/form/TextField.vue'

defineProps<{ label: string; example: string; pictureLabel: string }>()
const title = defineModel<string>('title', { required: true })
const picture = defineModel<string>('picture', { required: true })
</script>

<template>
  <div class="named">
    <TextField v-model="title" field="title" :label="label" :placeholder="example" />
    <PictureButton v-model="picture" class="picture" :label="pictureLabel" />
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
