<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import ArtPicture from '@/components/art/ArtPicture.vue'
import type { Offer } from '@/services/town/shopping'
import GoldAmount from './GoldAmount.vue'

/** One thing for sale. One that can't be bought is still a button, so that it can say why aloud. */
const { offer } = defineProps<{ offer: Offer; picture: string; title: string; hue: string }>()

const { t } = useI18n()
const refusal = computed(() => offer.refused?.refusal)
</script>

<template>
  <button class="ware-card" :class="{ refused: refusal }" type="button" aria-haspopup="dialog">
    <span class="art rayed" :style="{ '--hue': `var(--${hue})`, '--tint': `var(--${hue}-tint)` }">
      <ArtPicture :id="picture" />
    </span>
    <span class="title typed">{{ title }}</span>
    <span class="facts"><slot /></span>
    <span class="price">
      <GoldAmount :gp="offer.price" />
      <small v-if="refusal"
        ><ArtPicture id="locked" />{{ t(`deal.short.${refusal.code}`, refusal.params) }}</small
      >
    </span>
  </button>
</template>

<style scoped>
.ware-card {
  display: flex;
  flex-direction: column;
  gap: var(--s1);
  width: 100%;
  height: 100%;
  padding: 6px 6px 10px;
  border-radius: 22px;
  background: var(--paper);
  box-shadow:
    0 0 0 2px var(--paper-edge),
    0 4px 8px #24144f40;
  transition: scale var(--t-press);
}
.ware-card:active {
  scale: 0.96;
}
.ware-card > span {
  width: 100%;
}
.art {
  display: grid;
  place-items: center;
  padding: var(--s2);
  border-radius: 17px;
}
.art img {
  width: clamp(64px, 11vmin, 92px);
  filter: drop-shadow(0 3px 0 #24144f40);
}
.title {
  font-size: clamp(1.1rem, 2.5vmin, var(--text-lg));
}
.facts {
  display: flex;
  flex: 1;
  flex-direction: column;
  align-items: center;
  gap: 2px;
  color: var(--ink-soft);
  font-size: 0.95rem;
}
.price {
  display: grid;
  place-items: center;
  min-height: 44px;
  padding: var(--s1);
  border-radius: 16px;
  background: var(--action);
  box-shadow: var(--shadow-action);
  font-size: var(--text-xl);
}
.refused .price {
  margin-bottom: -4px;
  background: var(--grape-tint);
  box-shadow: none;
  font-size: var(--text-lg);
}
small {
  display: flex;
  align-items: center;
  gap: 2px;
  color: var(--grape-deep);
  font-size: var(--text-sm);
}
small img {
  width: 1.2em;
}
</style>
