<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import ArtPicture from '@/components/art/ArtPicture.vue'

const { t } = useI18n()
</script>

<template>
  <span class="code-lock">
    <ArtPicture id="locked" />
    <span class="visually-hidden">{{ t('codes.locked') }}</span>
  </span>
</template>

<style scoped>
.code-lock {
  position: absolute;
  top: -2em;
  left: 0.7em;
  padding: 0.3em;
  border: 3px solid var(--white);
  border-radius: 50%;
  background: var(--grape-deep);
}
img {
  width: 1.6em;
}
</style>
