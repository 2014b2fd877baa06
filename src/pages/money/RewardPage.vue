<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import GmPage from '@/components/gm/GmPage.vue'
import EmptyNote from '@/components/gm/parts/EmptyNote.vue'
import { NEW_REWARD, REWARDS_PATH } from '@/components/gmMoney/paths'
import RewardEditor from '@/components/gmMoney/rewards/RewardEditor.vue'
import { latestTreat } from '@/services/town/treats'
import { useFamilyStore } from '@/stores/family'

const props = defineProps<{ treatId?: string; copy?: string; wishId?: string }>()

const { t } = useI18n()
// Read once: a change that arrives from another tab must not replace what is being typed.
const { state } = useFamilyStore()
const treat = latestTreat(state, props.treatId ?? '')
const wish = state.wish.get(props.wishId ?? '')
const isFound = !!wish || !!treat || props.treatId === NEW_REWARD
const back = props.wishId ? '/gm/approvals' : REWARDS_PATH
</script>

<template>
  <RewardEditor v-if="isFound" :source="{ treat, wish, isCopy: Boolean(copy) }" :back="back" />
  <GmPage v-else :title="t(wishId ? 'gmRewards.fromWish' : 'gmRewards.edit')" :back="back">
    <EmptyNote
      picture="magnifying-glass-tilted-left"
      :title="t(`gmRewards.missing.${wishId ? 'wish' : 'reward'}`)"
      :text="t('gmRewards.missing.text')"
    />
  </GmPage>
</template>
