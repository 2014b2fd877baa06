<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import IconWarning from '~icons/ph/warning-fill'
import ItemRow from '@/components/gm/parts/ItemRow.vue'
import PictureTag from '@/components/gm/parts/PictureTag.vue'
import QuestTile from '@/components/gm/parts/QuestTile.vue'
import StateMark from '@/components/gm/parts/StateMark.vue'
import { useGmWords } from '@/components/gm/parts/words'
import { useNavigation } from '@/components/ui/navigation'
import type { Treat } from '@/model/rows'
import { activeHero } from '@/services/hero/roster'
import { stockLeft } from '@/services/town/treats'
import { useFamilyStore } from '@/stores/family'
import { rewardPath } from '../paths'

const { treat } = defineProps<{ treat: Treat }>()

const { t } = useI18n()
const family = useFamilyStore()
const navigation = useNavigation()
const words = useGmWords()

const left = computed(() => stockLeft(family.state, treat, family.today))
const buyers = computed(() => treat.heroIds?.filter((id) => activeHero(family.state, id)))
const facts = computed(() => [
  ...(left.value ? [t('gmRewards.left', left.value)] : []),
  ...(treat.perWeek ? [t('gmRewards.aWeek', treat.perWeek)] : []),
  ...(buyers.value?.length ? [t('gmRewards.only', { names: words.heroes(buyers.value) })] : []),
])
</script>

<template>
  <ItemRow data-testid="reward-row" :title="treat.title" @open="navigation.open(rewardPath(treat.treatId))">
    <template #picture>
      <QuestTile :picture="treat.picture" />
      <PictureTag v-if="!treat.archived" class="price" picture="coin">{{
        words.gold(treat.price)
      }}</PictureTag>
    </template>
    <span v-if="treat.archived">{{ words.gold(treat.price) }}</span>
    <template v-else>
      <span v-if="facts.length">{{ facts.join(' · ') }}</span>
      <StateMark v-if="left === 0 || buyers?.length === 0" :icon="IconWarning" tone="warn">
        {{ t(left === 0 ? 'gmRewards.soldOut' : 'gmRewards.nobody') }}
      </StateMark>
    </template>
    <template v-if="$slots.default" #actions><slot /></template>
  </ItemRow>
</template>

<style scoped>
.price {
  flex: none;
  order: 1;
}
</style>
