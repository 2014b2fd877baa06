<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import FormFold from '@/components/form/FormFold.vue'
import { useGmWords } from '@/components/gm/parts/words'
import { useFormats } from '@/components/ui/format'
import type { Terms } from '@/model/money'
import { sumOf } from '@/services/town/paydayRecords'
import type { PaydayQuote } from '@/services/town/paydays'

const { quote, terms } = defineProps<{ quote: PaydayQuote; terms: Terms }>()

const { t, n } = useI18n()
const formats = useFormats()
const words = useGmWords()

const KINDS = ['allowance', 'interest'] as const
</script>

<template>
  <div class="due" data-testid="due">
    <template v-for="kind in KINDS" :key="kind">
      <p v-if="terms[kind] > 0 || sumOf(quote.credits, kind) > 0" class="line">
        {{ t(`gmPayday.${kind}`) }} <b>+{{ words.gold(sumOf(quote.credits, kind)) }}</b>
      </p>
    </template>
    <p v-if="terms.interest > 0 && sumOf(quote.credits, 'interest') === 0" class="soft small">
      {{ t('gmPayday.noInterest') }}
    </p>
    <FormFold
      v-if="quote.credits.some(({ week }) => week < quote.week)"
      class="weeks"
      :label="t('gmPayday.missed', quote.credits.length)"
      :summary="t('gmPayday.since', { day: formats.day(quote.credits[0]?.week ?? quote.week) })"
    >
      <ul class="soft small">
        <li v-for="{ week, allowance, interest } in quote.credits" :key="week" class="line">
          <span>{{ formats.day(week) }}</span>
          <span>{{ t('gmPayday.weekLine', { allowance: n(allowance), interest: n(interest) }) }}</span>
        </li>
      </ul>
    </FormFold>
  </div>
</template>

<style scoped>
.due,
ul {
  display: grid;
  gap: var(--s1);
}
.line {
  display: flex;
  justify-content: space-between;
  gap: var(--s2);
}
b {
  color: var(--good);
  font-weight: 600;
}
.soft.small {
  font-size: var(--text-xs);
}
.weeks {
  margin-bottom: calc(-1 * var(--s2));
  font-size: var(--text-sm);
}
</style>
