<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import NoteOffer from '@/components/approvals/NoteOffer.vue'
import GmPage from '@/components/gm/GmPage.vue'
import EmptyNote from '@/components/gm/parts/EmptyNote.vue'
import FoldButton from '@/components/gm/parts/FoldButton.vue'
import { provideSteps } from '@/components/gm/parts/lastStep'
import ListSection from '@/components/gm/parts/ListSection.vue'
import UndoBar from '@/components/gm/parts/UndoBar.vue'
import PastPayouts from '@/components/gmMoney/payday/PastPayouts.vue'
import PaydayCard from '@/components/gmMoney/payday/PaydayCard.vue'
import PaydayClaims from '@/components/gmMoney/payday/PaydayClaims.vue'
import { useFormats } from '@/components/ui/format'
import { weekOf } from '@/services/calendar/familyCalendar'
import { claimQueue } from '@/services/gm/claimQueue'
import { activeHeroes, allHeroes, isArchived } from '@/services/hero/roster'
import { useFamilyStore } from '@/stores/family'

const { t } = useI18n()
const family = useFamilyStore()
const formats = useFormats()
const steps = provideSteps()

const showsArchived = ref(false)
const showsPast = ref(false)

const queue = computed(() => claimQueue(family.state, family.today))
const active = computed(() => activeHeroes(family.state))
const archived = computed(() => allHeroes(family.state).filter(isArchived))
const justJudged = computed(() => steps.last.value?.claimId)

const waitingOf = (heroId: string): number =>
  queue.value.all.filter(({ payees }) => payees.includes(heroId)).length
</script>

<template>
  <GmPage
    :title="t('gmParts.payday')"
    :subtitle="t('gmPayday.week', { day: formats.day(weekOf(family.state, family.today)) })"
    back="/gm/heroes"
  >
    <PaydayClaims :queue="queue" />
    <ListSection v-if="active.length" :title="t('gmPayday.heroes')" :tip="t('gmPayday.onlyRecords')">
      <div class="cards">
        <PaydayCard v-for="hero in active" :key="hero.id" :hero="hero" :waiting="waitingOf(hero.id)" />
      </div>
    </ListSection>
    <EmptyNote v-else picture="shield" :title="t('gmParts.noHeroes')" :text="t('roster.empty')" />

    <FoldButton v-if="archived.length" v-model="showsArchived" :label="t('gmPayday.archived')" />
    <div v-if="showsArchived" class="cards">
      <PaydayCard v-for="hero in archived" :key="hero.id" :hero="hero" :waiting="waitingOf(hero.id)" />
    </div>
    <FoldButton v-model="showsPast" :label="t('gmPayday.past')" />
    <PastPayouts v-if="showsPast" />

    <template #notice>
      <UndoBar><NoteOffer v-if="justJudged" :key="justJudged" :claim-id="justJudged" /></UndoBar>
    </template>
  </GmPage>
</template>

<style scoped>
.cards {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 340px), 1fr));
  align-items: start;
  gap: var(--s3);
}
</style>
