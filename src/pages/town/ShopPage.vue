<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { useGainWords } from '@/components/gear/gains'
import { useBuying } from '@/components/town/buying'
import DealDialog from '@/components/town/DealDialog.vue'
import KeeperPage from '@/components/town/KeeperPage.vue'
import ShopCard from '@/components/town/ShopCard.vue'
import { useThanks } from '@/components/town/thanks'
import WareShelves from '@/components/town/WareShelves.vue'
import { PACK_ITEMS, pictureOfItem } from '@/content/pack'
import { type ItemOffer, shopOffers } from '@/services/town/shopping'
import { useFamilyStore } from '@/stores/family'
import { useFeedbackStore } from '@/stores/feedback'
import { useHeroStore } from '@/stores/hero'

defineProps<{ heroId: string }>()

const { t } = useI18n()
const family = useFamilyStore()
const feedback = useFeedbackStore()
const gainWords = useGainWords()
const hero = useHeroStore()
const { thanks, thank } = useThanks()

const offers = computed(() => shopOffers(family.state, hero.id, family.today))
const nameOf = ({ item }: ItemOffer): string => t(`items.${PACK_ITEMS[item].id}`)

const { asked, ask, agree } = useBuying<ItemOffer>((offer) => {
  feedback.play('till')
  thank(pictureOfItem(offer.item), t('shop.bought', { item: nameOf(offer) }))
})
</script>

<template>
  <KeeperPage :hero-id="heroId" at="shop" :line="t('shop.line')" :covered="!!asked" :thanks="thanks">
    <WareShelves v-slot="{ offer, hue }" :offers="offers">
      <ShopCard :offer="offer" :hue="hue" @click="ask(offer)" />
    </WareShelves>
    <template #over>
      <DealDialog
        v-if="asked"
        :picture="pictureOfItem(asked.item)"
        :title="nameOf(asked)"
        :text="t('shop.ask', { gains: gainWords(PACK_ITEMS[asked.item]) })"
        :price="asked.price"
        :verb="t('deal.buy')"
        :refused="asked.refused"
        :agree="agree"
        @close="asked = undefined"
      />
    </template>
  </KeeperPage>
</template>
