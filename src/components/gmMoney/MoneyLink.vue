<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import LinkRow from '@/components/gm/parts/LinkRow.vue'
import RowList from '@/components/gm/parts/RowList.vue'
import { balanceOf, savingsOf } from '@/services/town/purse'
import { useFamilyStore } from '@/stores/family'

defineProps<{ heroId: string; savesFirst: boolean }>()
defineEmits<{ open: [] }>()

const { t, n } = useI18n()
const family = useFamilyStore()
</script>

<template>
  <RowList>
    <LinkRow picture="bank" :title="t('gmMoney.title')" @open="$emit('open')">
      <span>
        {{
          t('gmMoney.summary', {
            purse: n(balanceOf(family.state, heroId, family.today).gp),
            savings: n(savingsOf(family.state, heroId, family.today)),
          })
        }}
      </span>
      <span>{{ t(savesFirst ? 'gmMoney.savesFirst' : 'gmMoney.linkHint') }}</span>
    </LinkRow>
  </RowList>
</template>
