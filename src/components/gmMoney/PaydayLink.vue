<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import IconDue from '~icons/ph/bell-fill'
import LinkRow from '@/components/gm/parts/LinkRow.vue'
import StateMark from '@/components/gm/parts/StateMark.vue'
import { useGmWords } from '@/components/gm/parts/words'
import { useNavigation } from '@/components/ui/navigation'
import { heroesOwed } from '@/services/town/paydayRecords'
import { useFamilyStore } from '@/stores/family'
import { PAYDAY_PATH } from './paths'

const { t } = useI18n()
const family = useFamilyStore()
const navigation = useNavigation()
const words = useGmWords()

const owed = computed(() => heroesOwed(family.state, family.today).map(({ id }) => id))
</script>

<template>
  <LinkRow picture="money-bag" :title="t('gmParts.payday')" @open="navigation.open(PAYDAY_PATH)">
    <StateMark v-if="owed.length" :icon="IconDue" tone="warn">
      {{ t('gmParts.paydayDue', { names: words.heroes(owed) }) }}
    </StateMark>
    <span v-else>{{ t('gmParts.paydayHint') }}</span>
  </LinkRow>
</template>
