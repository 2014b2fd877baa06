<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import { useGmWords } from '@/components/gm/parts/words'
import { useMoney } from '@/components/money/money'
import type { Rate } from '@/model/money'
import { moneyFor } from '@/services/town/paydays'

/** `gp` is null while what is typed can't be paid. */
defineProps<{ gp: number | null; rate: Rate }>()

const { t } = useI18n()
const money = useMoney()
const words = useGmWords()
</script>

<template>
  <p class="money-line" aria-live="polite" aria-atomic="true">
    <span>
      {{ t('gmPayday.toPay') }}
      <small class="soft">
        {{
          t('gmPayday.rate', { gold: words.gold(rate.gp), money: money.format(rate.minor, rate.currency) })
        }}
        <template v-if="gp && (gp * rate.minor) % rate.gp">· {{ t('gmPayday.rounded') }}</template>
      </small>
    </span>
    <b class="heading typed" data-testid="to-pay">{{
      gp === null ? '–' : money.format(moneyFor(gp, rate), rate.currency)
    }}</b>
  </p>
</template>

<style scoped>
.money-line {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: var(--s2);
  font-weight: 500;
}
small.soft {
  display: block;
  font-size: var(--text-xs);
  font-weight: 400;
}
b.heading {
  font-size: var(--text-xl);
}
</style>
