<script setup lang="ts">
import { computed, provide, ref, watch } from 'vue'
import { IS_COVERED } from '@/components/ui/cover'
import { useFamilyStore } from '@/stores/family'
import { useGmStore } from '@/stores/gm'
import PinScreen from './PinScreen.vue'

/** `ask` says what the PIN is wanted for, where that isn't the Game Master's own side. */
defineProps<{ ask?: string }>()

const family = useFamilyStore()
const gm = useGmStore()

const isCovered = computed(() => !gm.isUnlocked)
provide(IS_COVERED, isCovered)

// A page that the idle lock covers stays alive underneath, so that a half-filled form isn't lost.
// It waits for the record, because the snapshot holds only part of the family.
const wasOpened = ref(false)
watch(
  () => gm.isUnlocked && (family.isOpen || family.isUnavailable),
  (mayOpen) => (wasOpened.value ||= mayOpen),
  { immediate: true },
)
</script>

<template>
  <div v-if="wasOpened" v-show="!isCovered" class="calm side"><slot /></div>
  <PinScreen v-if="isCovered" class="calm side" :ask="ask" />
</template>

<style scoped>
.side {
  position: absolute;
  inset: 0;
  display: flex;
  flex-direction: column;
  background: var(--bg);
}
</style>
