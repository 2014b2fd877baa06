<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import { useBuying } from '@/components/town/buying'
import DealDialog from '@/components/town/DealDialog.vue'
import type { Dream } from '@/components/town/dreams'
import DreamSheet from '@/components/town/DreamSheet.vue'
import KeeperPage from '@/components/town/KeeperPage.vue'
import OrderRow from '@/components/town/OrderRow.vue'
import PastOrders from '@/components/town/PastOrders.vue'
import { useThanks } from '@/components/town/thanks'
import TownPanel from '@/components/town/TownPanel.vue'
import WareCard from '@/components/town/WareCard.vue'
import WareShelves from '@/components/town/WareShelves.vue'
import WishList from '@/components/town/WishList.vue'
import { laterOf } from '@/services/calendar/days'
import type { Outcome } from '@/services/outcome'
import { stallOffers, type TreatOffer } from '@/services/town/shopping'
import { waitingOrders } from '@/services/town/treats'
import { makeWish } from '@/services/town/wishes'
import { useDeviceStore } from '@/stores/device'
import { useFamilyStore } from '@/stores/family'
import { useFeedbackStore } from '@/stores/feedback'
import { useHeroStore } from '@/stores/hero'

defineProps<{ heroId: string }>()

const { t } = useI18n()
const device = useDeviceStore()
const family = useFamilyStore()
const feedback = useFeedbackStore()
const hero = useHeroStore()
const { thanks, thank } = useThanks()

const offers = computed(() =>
  stallOffers(family.state, hero.id, family.today, laterOf(device.notes.latestDay, family.today)),
)
const waiting = computed(() => waitingOrders(family.state, hero.id))
const isWishing = ref(false)

const { asked, ask, agree } = useBuying<TreatOffer>(({ treat }) => {
  feedback.celebrate('till')
  thank(treat.picture, t('stall.bought'))
})

async function wish(dream: Dream): Promise<Outcome> {
  const outcome = await hero.act(makeWish, dream, { quiet: true })
  if (outcome.ok) {
    feedback.play('spell')
    thank(dream.picture, t('wishes.made'))
  }
  return outcome
}
</script>

<template>
  <KeeperPage
    :hero-id="heroId"
    at="stall"
    :line="t(offers.length > 0 ? 'stall.line' : 'stall.empty')"
    :more="[...waiting.map(({ treat }) => t('stall.sayWaiting', { title: treat.title })), t('wishes.sayHow')]"
    :covered="!!asked"
    :thanks="thanks"
  >
    <WareShelves v-if="offers.length > 0" v-slot="{ offer, hue }" :offers="offers">
      <WareCard
        :offer="offer"
        :picture="offer.treat.picture"
        :title="offer.treat.title"
        :hue="hue"
        @click="ask(offer)"
      >
        <span v-if="offer.left">{{ t('stall.left', { n: offer.left }) }}</span>
        <span v-if="offer.leftThisWeek && offer.left !== 0">{{
          t('stall.thisWeek', { n: offer.leftThisWeek })
        }}</span>
      </WareCard>
    </WareShelves>
    <TownPanel v-if="waiting.length > 0" picture="wrapped-gift" :title="t('stall.waiting')">
      <ul class="bag-rows">
        <OrderRow v-for="order in waiting" :key="order.purchase.id" :order="order" />
      </ul>
    </TownPanel>
    <WishList @wish="isWishing = true" />
    <PastOrders v-if="family.isOpen" />
    <template #over>
      <DealDialog
        v-if="asked"
        :picture="asked.treat.picture"
        :title="asked.treat.title"
        :text="t('stall.ask')"
        :price="asked.price"
        :verb="t('deal.buy')"
        :refused="asked.refused"
        :agree="agree"
        @close="asked = undefined"
      />
      <DreamSheet
        v-if="isWishing"
        :title="t('wishes.ask')"
        :spoken="t('wishes.say')"
        :verb="t('wishes.wish')"
        :save="wish"
        @close="isWishing = false"
      />
    </template>
  </KeeperPage>
</template>
