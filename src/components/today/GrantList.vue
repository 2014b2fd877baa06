<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import IconUndo from '~icons/ph/arrow-counter-clockwise-bold'
import { usePastList } from '@/components/gm/parts/history'
import ItemRow from '@/components/gm/parts/ItemRow.vue'
import { useSteps } from '@/components/gm/parts/lastStep'
import PastListEnd from '@/components/gm/parts/PastListEnd.vue'
import RowButton from '@/components/gm/parts/RowButton.vue'
import { useGmWords } from '@/components/gm/parts/words'
import { useFormats } from '@/components/ui/format'
import type { Grant, Hero } from '@/model/rows'
import { grantsOf, undoGrant } from '@/services/gm/grants'
import { useFamilyStore } from '@/stores/family'

const { hero } = defineProps<{ hero: Hero }>()

const { t } = useI18n()
const family = useFamilyStore()
const formats = useFormats()
const steps = useSteps()
const words = useGmWords()

const list = usePastList(
  (most) => grantsOf(family.state, hero.id).slice(0, most),
  ({ day }) => day,
)

const amountsOf = ({ amounts }: Grant): string => words.reward(amounts, { signed: true })

function undo(row: Grant): void {
  const text = t('glance.did.undone', { what: t('glance.what', { title: amountsOf(row), name: hero.name }) })
  void steps.take(undoGrant, { grantId: row.id }, () => ({ text }))
}
</script>

<template>
  <ul v-if="list.items.value.length" data-one-tap>
    <ItemRow v-for="row in list.items.value" :key="row.id" data-testid="grant-row" :title="amountsOf(row)">
      <span>
        {{ formats.nearDay(row.day) }} ·
        <bdi>{{ row.source === 'gm' ? row.reason : t('grants.recovered') }}</bdi>
      </span>
      <template v-if="row.source === 'gm'" #actions>
        <RowButton :icon="IconUndo" @click="undo(row)">{{ t('app.undo') }}</RowButton>
      </template>
    </ItemRow>
  </ul>
  <PastListEnd :list="list" />
</template>
