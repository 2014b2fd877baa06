<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import IconAll from '~icons/ph/checks-bold'
import ClaimList from '@/components/approvals/ClaimList.vue'
import ClaimSheet from '@/components/approvals/ClaimSheet.vue'
import NoteOffer from '@/components/approvals/NoteOffer.vue'
import SettledList from '@/components/approvals/SettledList.vue'
import { useVerdicts } from '@/components/approvals/verdicts'
import GmPage from '@/components/gm/GmPage.vue'
import GmReminders from '@/components/gm/GmReminders.vue'
import EmptyNote from '@/components/gm/parts/EmptyNote.vue'
import FoldButton from '@/components/gm/parts/FoldButton.vue'
import HeroFilter from '@/components/gm/parts/HeroFilter.vue'
import { provideSteps } from '@/components/gm/parts/lastStep'
import UndoBar from '@/components/gm/parts/UndoBar.vue'
import { useGmWords } from '@/components/gm/parts/words'
import PrizeNote from '@/components/gmFame/PrizeNote.vue'
import CastNotes from '@/components/gmPowers/CastNotes.vue'
import CalmButton from '@/components/ui/CalmButton.vue'
import { useNavigation } from '@/components/ui/navigation'
import { claimQueue, paidAtOnceToday } from '@/services/gm/claimQueue'
import { useFamilyStore } from '@/stores/family'

const { t } = useI18n()
const family = useFamilyStore()
const navigation = useNavigation()
const steps = provideSteps()
const verdicts = useVerdicts(steps)
const words = useGmWords()

const heroId = ref('')
const openId = ref<string>()
const showsSettled = ref(false)

const queue = computed(() => claimQueue(family.state, family.today, heroId.value || undefined))
const paidAtOnce = computed(() => paidAtOnceToday(family.state, family.today))
const opened = computed(() => queue.value.all.find(({ claim }) => claim.id === openId.value))
const justJudged = computed(() => steps.last.value?.claimId)

// The sheet goes when its claim is judged, here or in another tab, and an undo must not bring it back.
watch(opened, (view) => (openId.value = view?.claim.id))
</script>

<template>
  <GmPage :title="t('gm.tabs.approvals')" :subtitle="t('approvals.waiting', queue.all.length)">
    <template #actions>
      <CalmButton
        v-if="queue.all.length > 1 && queue.all.some(({ flags }) => flags.length === 0)"
        tone="tint"
        class="all"
        @click="verdicts.approveAll(queue.all)"
      >
        <IconAll aria-hidden="true" />{{ t('approvals.approveAll') }}
      </CalmButton>
    </template>

    <GmReminders />
    <HeroFilter v-model="heroId" />
    <ClaimList :queue="queue" @open="openId = $event" />
    <p v-if="queue.all.length" class="soft tip">{{ t('approvals.tip') }}</p>
    <EmptyNote
      v-else
      picture="party-popper"
      :title="heroId ? t('approvals.empty.hero', { name: words.hero(heroId) }) : t('approvals.empty.title')"
      :text="t('approvals.empty.text')"
    >
      <CalmButton tone="tint" @click="navigation.swap('/gm/today')">{{
        t('approvals.empty.today')
      }}</CalmButton>
    </EmptyNote>

    <CastNotes :hero-id="heroId || undefined" />
    <PrizeNote />

    <FoldButton
      v-model="showsSettled"
      :label="t('approvals.settled.title')"
      :hint="paidAtOnce ? t('approvals.settled.atOnceToday', paidAtOnce) : undefined"
    />
    <SettledList v-if="showsSettled" :hero-id="heroId || undefined" />
    <ClaimSheet v-if="opened" :key="opened.claim.id" :view="opened" @close="openId = undefined" />

    <template #notice>
      <UndoBar><NoteOffer v-if="justJudged" :key="justJudged" :claim-id="justJudged" /></UndoBar>
    </template>
  </GmPage>
</template>

<style scoped>
.all {
  font-size: var(--text-sm);
}
.soft.tip {
  padding-inline: var(--s1);
  font-size: var(--text-xs);
}
</style>
