<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import ArtPicture from '@/components/art/ArtPicture.vue'
import { AMOUNT_PICTURES } from '@/components/play/amounts'
import { useHeroStore } from '@/stores/hero'

const { t } = useI18n()
const hero = useHeroStore()

const gp = computed(() => hero.balance.gp)
</script>

<template>
  <p class="gold-gauge" data-testid="gp" :data-value="gp">
    <ArtPicture :id="AMOUNT_PICTURES.gp" :key="gp" />
    <b>{{ Math.abs(gp) }}</b>
    <small :class="{ plain: gp >= 0 }">{{ t(gp < 0 ? 'stats.owed' : 'currencies.gp') }}</small>
  </p>
</template>

<style scoped>
.gold-gauge {
  position: relative;
  display: flex;
  flex: none;
  align-items: center;
  gap: 0.25em;
  padding: 0.2em 0.6em 0.2em 0.2em;
  border-radius: var(--r-pill);
  background: #120830;
  box-shadow: var(--shadow-well);
  font-size: clamp(18px, 3vmin, 26px);
}
img {
  width: 1.5em;
  animation: flip 500ms ease-out;
}
b {
  font: inherit;
}
small {
  max-width: 2.8em;
  color: var(--on-night-soft);
  font-size: max(12px, 0.65em);
  line-height: 1;
}
@keyframes flip {
  from {
    transform: rotateY(1turn) scale(1.4);
  }
}
@media (max-width: 559px) {
  .plain {
    position: absolute;
    clip-path: inset(50%);
  }
}
</style>
