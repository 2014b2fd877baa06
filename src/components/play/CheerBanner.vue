<script setup lang="ts">
import { onUnmounted } from 'vue'
import { useI18n } from 'vue-i18n'
import ArtPicture from '@/components/art/ArtPicture.vue'
import type { EventOf } from '@/services/events'
import RewardChips from './RewardChips.vue'

const SHOWN_MS = 3200

defineProps<{ claimed: EventOf<'claimed'> }>()
const emit = defineEmits<{ over: [] }>()

const { t } = useI18n()
const timer = setTimeout(() => emit('over'), SHOWN_MS)
onUnmounted(() => clearTimeout(timer))
</script>

<template>
  <p class="cheer night" data-testid="cheer">
    <ArtPicture id="party-popper" />
    <span class="words">{{ t(claimed.paid ? 'cheer.paid' : 'cheer.waiting') }}</span>
    <RewardChips v-if="claimed.paid" :reward="claimed.reward" />
  </p>
</template>

<style scoped>
.cheer {
  position: absolute;
  z-index: 5;
  inset: auto var(--s4) calc(var(--safe-bottom) + 130px);
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  gap: var(--s3);
  width: fit-content;
  margin-inline: auto;
  padding: var(--s3) var(--s5);
  border-color: var(--sun);
  border-radius: var(--r-xl);
  font-size: clamp(var(--text-lg), 4vw, var(--text-2xl));
  text-align: center;
  pointer-events: none;
  animation: rise 420ms var(--ease-pop);
  --chip: var(--night-3);
}
.cheer > img {
  width: 2.2em;
}
/* Beside the picture, so that less of the next quest is covered. */
.words {
  max-width: calc(100% - 2.2em - var(--s3));
}
@keyframes rise {
  from {
    translate: 0 60px;
    scale: 0.4;
  }
}
</style>
