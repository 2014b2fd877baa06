<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import ArtPicture from '@/components/art/ArtPicture.vue'
import { CODE_PICTURES } from '@/content/codes'

/** Resting keys keep the focus, which `disabled` would drop. `order` numbers the keys that were picked. */
const { order = [] } = defineProps<{ resting?: boolean; order?: string[] }>()
const emit = defineEmits<{ press: [picture: string] }>()

const HUES = ['sky', 'berry', 'sun', 'grape', 'leaf', 'peach', 'leaf', 'sun', 'sky']

const { t } = useI18n()
</script>

<template>
  <div class="keys" role="group" :aria-label="t('codes.name')" data-testid="code-pad">
    <button
      v-for="(picture, at) in CODE_PICTURES"
      :key="picture"
      type="button"
      :style="{ '--hue': `var(--${HUES[at]})`, '--tint': `var(--${HUES[at]}-tint)` }"
      :aria-label="t(`codes.pictures.${picture}`)"
      :aria-disabled="resting"
      @click="resting || emit('press', picture)"
    >
      <ArtPicture :id="picture" />
      <span v-if="order.includes(picture)" class="number">{{ order.indexOf(picture) + 1 }}</span>
    </button>
  </div>
</template>

<style scoped>
.keys {
  display: grid;
  grid-template-columns: repeat(3, var(--key));
  gap: calc(var(--key) * 0.14) calc(var(--key) * 0.11);
}
button {
  position: relative;
  height: var(--key);
  padding: calc(var(--key) * 0.12);
  border-radius: 26%;
  background: radial-gradient(var(--white) 20%, var(--tint) 75%);
  box-shadow: 0 5px 0 var(--hue);
  transition:
    translate var(--t-press),
    opacity var(--t-pop);
}
button:active {
  translate: 0 4px;
}
button[aria-disabled='true'] {
  opacity: 0.4;
}
img {
  width: 100%;
}
.number {
  position: absolute;
  top: -6px;
  right: -6px;
  width: 30px;
  border: 2px solid var(--white);
  border-radius: 50%;
  background: var(--grape-deep);
  color: var(--white);
  font: 600 var(--text-md) / 26px var(--font-display);
}
</style>
