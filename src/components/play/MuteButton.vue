<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import IconMusic from '~icons/ph/music-notes-fill'
import { useFeedbackStore } from '@/stores/feedback'

const { t } = useI18n()
const feedback = useFeedbackStore()
</script>

<template>
  <button
    class="mute night"
    :class="{ muted: feedback.isMuted }"
    type="button"
    role="switch"
    :aria-checked="!feedback.isMuted"
    :aria-label="t('play.sound')"
    @click="feedback.toggleMute"
  >
    <IconMusic aria-hidden="true" />
  </button>
</template>

<style scoped>
.mute {
  position: relative;
  display: grid;
  flex: none;
  place-items: center;
  width: var(--target-kid);
  height: var(--target-kid);
  border-radius: 22px;
  font-size: var(--text-xl);
}
.muted::after {
  content: '';
  position: absolute;
  width: 48px;
  height: 8px;
  border: 2px solid var(--night);
  border-radius: var(--r-pill);
  background: var(--berry);
  rotate: 40deg;
}
</style>
