<script setup lang="ts">
import { ref } from 'vue'
import { useI18n } from 'vue-i18n'
import ArtPicture from '@/components/art/ArtPicture.vue'
import CalmButton from '@/components/ui/CalmButton.vue'

/** A code for the Game Master's eyes. It is hidden until asked for, since siblings look over shoulders. */
defineProps<{ pictures: string[] }>()

const { t } = useI18n()
const isShown = ref(false)
</script>

<template>
  <div class="code-reveal">
    <ol aria-live="polite">
      <li v-for="(picture, at) in pictures" :key="at" :aria-hidden="!isShown">
        <template v-if="isShown">
          <ArtPicture :id="picture" :size="40" />
          <span class="visually-hidden">{{ t(`codes.pictures.${picture}`) }}</span>
        </template>
        <span v-else class="dot" />
      </li>
    </ol>
    <CalmButton tone="quiet" @click="isShown = !isShown">
      {{ t(isShown ? 'gmCodes.hide' : 'gmCodes.show') }}
    </CalmButton>
  </div>
</template>

<style scoped>
.code-reveal,
ol {
  display: flex;
  align-items: center;
  gap: 6px;
}
li {
  display: grid;
  place-items: center;
  width: 52px;
  height: 52px;
  border-radius: var(--r-sm);
  background: var(--accent-tint);
}
.dot {
  width: 14px;
  height: 14px;
  border-radius: 50%;
  background: var(--accent);
}
</style>
