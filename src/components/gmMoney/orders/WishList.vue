<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import IconPrice from '~icons/ph/tag-bold'
import IconDecline from '~icons/ph/x-bold'
import ItemRow from '@/components/gm/parts/ItemRow.vue'
import { useSteps } from '@/components/gm/parts/lastStep'
import ListSection from '@/components/gm/parts/ListSection.vue'
import QuestTile from '@/components/gm/parts/QuestTile.vue'
import RowButton from '@/components/gm/parts/RowButton.vue'
import RowList from '@/components/gm/parts/RowList.vue'
import { useGmWords } from '@/components/gm/parts/words'
import { useNavigation } from '@/components/ui/navigation'
import type { Row } from '@/model/rows'
import { declineWish } from '@/services/gm/stall'
import { useGmStore } from '@/stores/gm'
import { wishPath } from '../paths'
import HeroAndDay from './HeroAndDay.vue'

defineProps<{ wishes: Row<'wish'>[] }>()

const { t } = useI18n()
const gm = useGmStore()
const navigation = useNavigation()
const steps = useSteps()
const words = useGmWords()

function decline({ id: wishId, title, heroId }: Row<'wish'>): void {
  void steps.take(declineWish, { wishId, declined: true }, () => ({
    text: t('gmOrders.did.declined', { title, name: words.hero(heroId) }),
    undo: () => gm.act(declineWish, { wishId, declined: false }),
  }))
}
</script>

<template>
  <ListSection v-if="wishes.length" :title="t('gmOrders.wishes')">
    <RowList data-one-tap>
      <ItemRow v-for="wish in wishes" :key="wish.id" data-testid="wish-row" :title="wish.title">
        <template #picture><QuestTile :picture="wish.picture" :hero-id="wish.heroId" /></template>
        <HeroAndDay :row="wish" />
        <template #actions>
          <RowButton :icon="IconDecline" @click="decline(wish)">{{ t('gmOrders.decline') }}</RowButton>
          <RowButton :icon="IconPrice" tone="accent" @click="navigation.open(wishPath(wish.id))">
            {{ t('gmOrders.price') }}
          </RowButton>
        </template>
      </ItemRow>
    </RowList>
  </ListSection>
</template>
