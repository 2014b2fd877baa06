<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import IconStar from '~icons/ph/star-fill'

defineProps<{ stars: number }>()
const { t } = useI18n()
</script>

<template>
  <span class="stars" role="img" :aria-label="t('compendium.stars', stars)">
    <IconStar v-for="star in stars" :key="star" aria-hidden="true" />
  </span>
</template>

<style scoped>
.stars {
  display: flex;
  flex: none;
  color: var(--sun-lip);
  font-size: 0.6875rem;
}
</style>
