<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import ArtPicture from '@/components/art/ArtPicture.vue'
import { CODE_LENGTH } from '@/content/codes'

/** A child's progress. Each picture shows for a moment and then turns to a star, away from a sibling's eyes. */
defineProps<{ pictures: string[] }>()

const { t } = useI18n()
</script>

<template>
  <p class="slots" role="status">
    <span v-for="at in CODE_LENGTH" :key="at" class="slot" :class="{ next: at === pictures.length + 1 }">
      <template v-if="pictures[at - 1]">
        <ArtPicture :id="pictures[at - 1] ?? ''" class="glimpse" />
        <ArtPicture id="glowing-star" class="star" />
      </template>
    </span>
    <span class="visually-hidden">{{ t('codes.count', { n: pictures.length, length: CODE_LENGTH }) }}</span>
  </p>
</template>

<style scoped>
.slots {
  display: flex;
  gap: calc(var(--key) * 0.1);
}
.slot {
  display: grid;
  width: calc(var(--key) * 0.62);
  aspect-ratio: 1;
  padding: calc(var(--key) * 0.08);
  border-radius: 50%;
  background: #150a33;
  box-shadow: 0 0 0 3px var(--night-3);
}
.next {
  box-shadow:
    0 0 0 3px var(--sun),
    0 0 14px var(--sun);
}
img {
  grid-area: 1 / 1;
  width: 100%;
}
.glimpse {
  animation:
    appear var(--t-pop) var(--ease-pop),
    appear 120ms 700ms reverse forwards;
}
.star {
  animation: appear var(--t-pop) var(--ease-pop) 780ms backwards;
}
@keyframes appear {
  from {
    scale: 0;
  }
}
</style>
