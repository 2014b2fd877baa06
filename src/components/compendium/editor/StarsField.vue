<script setup lang="ts">
import { useId } from 'vue'
import { useI18n } from 'vue-i18n'
import IconEmpty from '~icons/ph/star'
import IconFull from '~icons/ph/star-fill'
import { STARS, type Stars } from '@/model/terms'

const stars = defineModel<Stars>({ required: true })

const { t } = useI18n()
const name = useId()
</script>

<template>
  <div class="stars" role="radiogroup" :aria-labelledby="name">
    <span :id="name" class="label">{{ t('questEditor.stars') }}</span>
    <span v-for="value in STARS" :key="value" class="star" :class="{ lit: value <= stars }">
      <component :is="value <= stars ? IconFull : IconEmpty" aria-hidden="true" />
      <input
        v-model="stars"
        type="radio"
        :name="name"
        :value="value"
        :aria-label="t('compendium.stars', value)"
      />
    </span>
  </div>
</template>

<style scoped>
.stars {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  margin-block: calc(-1 * var(--s2));
}
.label {
  flex: 1;
  font-weight: 500;
}
.star {
  display: grid;
  place-items: center;
  color: var(--control-line);
  font-size: 1.75rem;
}
.lit {
  color: var(--sun-lip);
}
.star > * {
  grid-area: 1 / 1;
}
input {
  width: var(--target);
  height: var(--target);
  margin: 0;
  border-radius: var(--r-sm);
  appearance: none;
  cursor: pointer;
}
</style>
