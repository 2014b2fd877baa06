<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import ArtPicture from '@/components/art/ArtPicture.vue'
import { useMoney } from '@/components/money/money'
import { useFormats } from '@/components/ui/format'
import type { WalletLine } from '@/services/town/wallet'
import { POT_PICTURES } from './pots'
import TownRow from './TownRow.vue'
import { movesOf, wordsOfCause } from './walletWords'

const { line } = defineProps<{ line: WalletLine }>()

const { t } = useI18n()
const formats = useFormats()
const money = useMoney()

const words = computed(() => {
  const { cause } = line
  const week = 'week' in cause && formats.day(cause.week, { day: 'numeric', month: 'long' })
  return { ...wordsOfCause(cause, t, money), ...(week && { text: t('wallet.week', { week }) }) }
})
</script>

<template>
  <TownRow v-bind="words" data-testid="wallet-line">
    <div class="moves">
      <p v-for="{ pot, way, amount } in movesOf(line)" :key="pot" :class="way">
        <span aria-hidden="true">{{ t(`play.${way}`, { amount }) }}</span>
        <span class="visually-hidden">{{ t(`wallet.${way}.${pot}`, { amount }) }}</span>
        <ArtPicture :id="POT_PICTURES[pot]" />
      </p>
    </div>
  </TownRow>
</template>

<style scoped>
.moves {
  display: flex;
  flex-direction: column;
  align-items: flex-end;
  gap: var(--s1);
}
p {
  position: relative;
  display: flex;
  align-items: center;
  gap: 0.2em;
  padding: 0.15em 0.35em 0.15em 0.5em;
  border-radius: var(--r-pill);
  font-size: clamp(1.125rem, 2.8vmin, var(--text-xl));
}
.gain {
  background: var(--leaf-tint);
  color: var(--leaf-deep);
}
.loss {
  background: var(--peach-tint);
  color: var(--peach-deep);
}
img {
  width: 1.3em;
}
@media (min-width: 560px) {
  .moves {
    flex-direction: row;
  }
}
</style>
