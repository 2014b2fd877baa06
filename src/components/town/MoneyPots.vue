<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import ArtPicture from '@/components/art/ArtPicture.vue'
import GoldAmount from './GoldAmount.vue'
import { POT_PICTURES, usePots } from './pots'

const { t } = useI18n()
const { purse, savings, worthOf } = usePots()

const pots = computed(() => [
  { id: 'purse', gp: purse.value, hue: 'peach' } as const,
  { id: 'savings', gp: savings.value, hue: 'sky' } as const,
])
</script>

<template>
  <ul class="money-pots">
    <li v-for="{ id, gp, hue } in pots" :key="id" :data-testid="id" :data-value="gp">
      <span class="art rayed" :style="{ '--hue': `var(--${hue})`, '--tint': `var(--${hue}-tint)` }">
        <ArtPicture :id="POT_PICTURES[id]" :key="gp" />
      </span>
      <p>
        {{ t(`pots.${gp < 0 ? `${id}Owed` : id}`) }}
        <GoldAmount class="amount" :gp="Math.abs(gp)" />
        <small v-if="worthOf(gp)">{{ worthOf(gp) }}</small>
      </p>
    </li>
  </ul>
</template>

<style scoped>
.money-pots {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: var(--s3);
}
li {
  display: flex;
  flex-wrap: wrap;
  align-content: flex-start;
  gap: var(--s1);
  padding: 6px;
  border-radius: 22px;
  background: var(--paper);
  box-shadow: var(--shadow-card);
}
.art {
  display: grid;
  flex: 1 0 100px;
  place-items: center;
  padding: var(--s1);
  border-radius: 17px;
}
.art img {
  width: clamp(52px, 11vmin, 92px);
  animation: jingle 600ms var(--ease-pop);
}
p {
  display: grid;
  flex: 2 0 130px;
  place-content: center;
  justify-items: center;
  font-size: clamp(1rem, 2.6vmin, var(--text-lg));
  text-align: center;
}
.amount {
  font-size: 1.6em;
}
small {
  color: var(--ink-soft);
  font-size: 0.9em;
}
@keyframes jingle {
  from {
    transform: scale(1.3) rotate(-14deg);
  }
}
</style>
