<script setup lang="ts">
import { computed, defineAsyncComponent, ref, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import ClaimList from '@/components/approvals/ClaimList.vue'
import ClaimSheet from '@/components/approvals/ClaimSheet.vue'
import NoteOffer from '@/components/approvals/NoteOffer.vue'
import SettledList from '@/components/approvals/SettledList.vue'
import StrayList from '@/components/approvals/StrayList.vue'
import GmPage from '@/components/gm/GmPage.vue'
import GmReminders from '@/components/gm/GmReminders.vue'
import ApproveAll from '@/components/gm/parts/ApproveAll.vue'
import EmptyNote from '@/components/gm/parts/EmptyNote.vue'
import FoldButton from '@/components/gm/parts/FoldButton.vue'
import HeroFilter from '@/components/gm/parts/HeroFilter.vue'
import { provideSteps } from '@/components/gm/parts/lastStep'
import UndoBar from '@/components/gm/parts/UndoBar.vue'
import { useGmWords } from '@/components/gm/parts/words'
import PrizeNote from '@/components/gmFame/PrizeNote.vue'
import { useHandOffStore } from '@/components/gmMoney/handOff'
import OrderList from '@/components/gmMoney/orders/OrderList.vue'
import SettledOrders from '@/components/gmMoney/orders/SettledOrders.vue'
import WishList from '@/components/gmMoney/orders/WishList.vue'
import CastNotes from '@/components/gmPowers/CastNotes.vue'
import CalmButton from '@/components/ui/CalmButton.vue'
import { useNavigation } from '@/components/ui/navigation'
import { paidAtOnceToday } from '@/services/gm/claimQueue'
import { whatWaits } from '@/services/gm/waiting'
import { useFamilyStore } from '@/stores/family'

const DrawingQueue = defineAsyncComponent(() => import('@/components/vale/draw/review/DrawingQueue.vue'))
const CreationList = defineAsyncComponent(() => import('@/components/vale/draw/review/CreationList.vue'))

const { t } = useI18n()
const family = useFamilyStore()
const navigation = useNavigation()
const steps = provideSteps()
steps.last.value = useHandOffStore().takeStep()
const words = useGmWords()

const heroId = ref('')
const openId = ref<string>()
const showsSettled = ref(false)
const showsOrders = ref(false)

const waiting = computed(() => whatWaits(family.state, family.today, heroId.value || undefined))
const queue = computed(() => waiting.value.claims)
const subtitle = computed(() => {
  const { count } = waiting.value
  return t(count === queue.value.all.length ? 'approvals.waiting' : 'gmOrders.waiting', count)
})
const paidAtOnce = computed(() => paidAtOnceToday(family.state, family.today))
const opened = computed(() => queue.value.all.find(({ claim }) => claim.id === openId.value))
const justJudged = computed(() => steps.last.value?.claimId)

// The sheet goes when its claim is judged, here or in another tab, and an undo must not bring it back.
watch(opened, (view) => (openId.value = view?.claim.id))
</script>

<template>
  <GmPage :title="t('gm.tabs.approvals')" :subtitle="subtitle">
    <template #actions><ApproveAll :views="queue.all" /></template>

    <GmReminders />
    <HeroFilter v-model="heroId" />
    <ClaimList :queue="queue" @open="openId = $event" />
    <p v-if="queue.all.length" class="soft tip">{{ t('approvals.tip') }}</p>
    <StrayList :strays="waiting.strays" />
    <OrderList :orders="waiting.orders" />
    <CastNotes :hero-id="heroId || undefined" />
    <WishList :wishes="waiting.wishes" />
    <DrawingQueue v-if="waiting.drawings.length" :drawings="waiting.drawings" />
    <PrizeNote />
    <EmptyNote
      v-if="waiting.count === 0"
      picture="party-popper"
      :title="heroId ? t('approvals.empty.hero', { name: words.hero(heroId) }) : t('approvals.empty.title')"
      :text="t('gmOrders.empty')"
    >
      <CalmButton tone="tint" @click="navigation.swap('/gm/today')">{{
        t('approvals.empty.today')
      }}</CalmButton>
    </EmptyNote>

    <FoldButton
      v-model="showsSettled"
      :label="t('approvals.settled.title')"
      :hint="paidAtOnce ? t('approvals.settled.atOnceToday', paidAtOnce) : undefined"
    />
    <SettledList v-if="showsSettled" :hero-id="heroId || undefined" />
    <template v-if="family.state.treat.size > 0">
      <FoldButton v-model="showsOrders" :label="t('gmOrders.settled')" />
      <SettledOrders v-if="showsOrders" :hero-id="heroId || undefined" />
    </template>
    <CreationList v-if="family.state.valeReview.size > 0" :hero-id="heroId || undefined" />
    <ClaimSheet v-if="opened" :key="opened.claim.id" :view="opened" @close="openId = undefined" />

    <template #notice>
      <UndoBar><NoteOffer v-if="justJudged" :key="justJudged" :claim-id="justJudged" /></UndoBar>
    </template>
  </GmPage>
</template>

<style scoped>
.soft.tip {
  padding-inline: var(--s1);
  font-size: var(--text-xs);
}
</style>
