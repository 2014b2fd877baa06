<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { usePastList } from '@/components/gm/parts/history'
import PastListEnd from '@/components/gm/parts/PastListEnd.vue'
import { useMoney } from '@/components/money/money'
import { useFormats } from '@/components/ui/format'
import { PACK_ITEMS } from '@/content/pack'
import { groupBy } from '@/services/lists'
import { type Cause, walletOf } from '@/services/town/wallet'
import { useFamilyStore } from '@/stores/family'

const { heroId } = defineProps<{ heroId: string }>()

const { t, n } = useI18n()
const family = useFamilyStore()
const formats = useFormats()
const money = useMoney()

const list = usePastList(
  (most) => walletOf(family.state, heroId, family.today).slice(0, most),
  ({ day }) => day,
)
const days = computed(() => groupBy(list.items.value, ({ day }) => day))

function wordsFor(cause: Cause): string {
  return t(`gmBank.statement.causes.${cause.type}`, {
    title: 'item' in cause ? t(`items.${PACK_ITEMS[cause.item].id}`) : 'title' in cause ? cause.title : '',
    week: 'week' in cause ? formats.day(cause.week, { day: 'numeric', month: 'short' }) : '',
    money: 'minor' in cause ? money.format(cause.minor, cause.currency) : '',
  })
}
</script>

<template>
  <div v-if="days.size" class="panel">
    <table data-testid="statement">
      <thead>
        <tr>
          <th scope="col">{{ t('gmBank.statement.what') }}</th>
          <th scope="col" class="gp">{{ t('gmMoney.purse') }}</th>
          <th scope="col" class="gp">{{ t('gmMoney.savings') }}</th>
        </tr>
      </thead>
      <tbody v-for="[day, lines] in days" :key="day">
        <tr>
          <th scope="row">{{ t('gmBank.statement.balance', { day: formats.nearDay(day) }) }}</th>
          <td v-for="(gp, pot) in lines[0]?.left" :key="pot" class="gp">{{ n(gp) }}</td>
        </tr>
        <tr v-for="{ key, cause, purse, savings } in lines" :key="key">
          <td class="typed">
            {{ wordsFor(cause) }} <q v-if="'note' in cause && cause.note" class="soft">{{ cause.note }}</q>
          </td>
          <td v-for="(gp, at) in [purse, savings]" :key="at" class="gp" :class="{ gain: gp > 0 }">
            {{ gp === 0 ? '' : n(gp, { signDisplay: 'always' }) }}
          </td>
        </tr>
      </tbody>
    </table>
  </div>
  <PastListEnd :list="list" />
</template>

<style scoped>
table {
  width: 100%;
  border-collapse: collapse;
  font-size: var(--text-sm);
}
th,
td {
  padding-block: var(--s1);
  text-align: start;
  vertical-align: baseline;
}
th {
  color: var(--text-soft);
  font-size: var(--text-xs);
  font-weight: 500;
}
tbody tr:first-child > * {
  padding-top: var(--s2);
  border-top: 1px solid var(--line);
  color: inherit;
  font-size: inherit;
  font-weight: 600;
}
tbody tr:last-child td {
  padding-bottom: var(--s2);
}
.gp {
  width: 1%;
  padding-left: var(--s3);
  font-variant-numeric: tabular-nums;
  text-align: end;
  white-space: nowrap;
}
.gain {
  color: var(--good);
}
</style>
