<script setup lang="ts">
import { nextTick } from 'vue'
import { useI18n } from 'vue-i18n'
import IconDown from '~icons/ph/arrow-down-bold'
import IconUp from '~icons/ph/arrow-up-bold'
import CalmButton from '@/components/ui/CalmButton.vue'

const { index, count } = defineProps<{ name: string; index: number; count: number }>()
const emit = defineEmits<{ move: [by: -1 | 1] }>()

const WAYS = [
  { by: -1, words: 'questEditor.moveUp', icon: IconUp },
  { by: 1, words: 'questEditor.moveDown', icon: IconDown },
] as const

const { t } = useI18n()
const isStuck = (by: number): boolean => index + by < 0 || index + by >= count

/** A row loses the focus when it is moved in the DOM, as would a button that became `disabled`. */
async function move(by: -1 | 1, { currentTarget }: Event): Promise<void> {
  if (isStuck(by)) return
  emit('move', by)
  await nextTick()
  if (currentTarget instanceof HTMLElement) currentTarget.focus()
}
</script>

<template>
  <CalmButton
    v-for="way in WAYS"
    :key="way.by"
    tone="quiet"
    :class="{ stuck: isStuck(way.by) }"
    :aria-label="t(way.words, { name })"
    :aria-disabled="isStuck(way.by)"
    @click="move(way.by, $event)"
  >
    <component :is="way.icon" aria-hidden="true" />
  </CalmButton>
</template>

<style scoped>
.stuck {
  opacity: 0.3;
  cursor: default;
}
</style>
