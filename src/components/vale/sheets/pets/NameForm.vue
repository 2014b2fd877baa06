<script setup lang="ts">
import { onMounted, ref, useTemplateRef } from 'vue'
import IconCheck from '~icons/ph/check-bold'
import PlayButton from '@/components/ui/PlayButton.vue'
import { words } from '../words'

const { name } = defineProps<{ name: string }>()
defineEmits<{ name: [name: string] }>()

const typed = ref(name)
const field = useTemplateRef('field')
onMounted(() => {
  field.value?.focus()
  field.value?.select()
})
</script>

<template>
  <form @submit.prevent="$emit('name', typed)">
    <input
      ref="field"
      v-model="typed"
      type="text"
      dir="auto"
      maxlength="200"
      autocomplete="off"
      spellcheck="false"
      enterkeyhint="done"
      :aria-label="words('pets.name')"
    />
    <PlayButton type="submit" tone="action"
      ><IconCheck aria-hidden="true" />{{ words('pets.keep') }}</PlayButton
    >
  </form>
</template>

<style scoped>
form {
  display: flex;
  gap: var(--s2);
}
input {
  flex: 1;
  width: 0;
  height: var(--target-kid);
  padding-inline: var(--s3);
  border: 3px solid var(--grape-deep);
  border-radius: var(--r-md);
  background: var(--white);
  font-size: var(--text-lg);
  user-select: text;
  -webkit-user-select: text;
}
</style>
