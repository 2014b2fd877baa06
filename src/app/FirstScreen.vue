<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import ArtPicture from '@/components/art/ArtPicture.vue'
import { waitingStep } from '@/components/ui/navigation'
import { useLaunchStore } from '@/stores/launch'

/** Holds a page until Ionic has started, and shows that a tap in that time was heard. */
const { t } = useI18n()
const launch = useLaunchStore()
</script>

<template>
  <div class="ion-page" data-first-screen>
    <slot />
    <div role="status">
      <p v-if="waitingStep || launch.tappedKey" class="night">
        <ArtPicture id="hourglass-not-done" :size="40" />{{ t('app.opening') }}
      </p>
    </div>
  </div>
</template>

<style scoped>
p {
  position: absolute;
  z-index: 20;
  inset: 50% auto auto 50%;
  display: flex;
  align-items: center;
  gap: var(--s2);
  padding: var(--s3) var(--s5) var(--s3) var(--s4);
  border-radius: var(--r-pill);
  font-size: var(--text-xl);
  white-space: nowrap;
  translate: -50% -50%;
}
</style>
