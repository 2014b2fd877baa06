<script setup lang="ts">
import { computed, ref, shallowRef, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import { useRoute } from 'vue-router'
import BeastNote from '@/components/compendium/BeastNote.vue'
import HeroChips from '@/components/compendium/HeroChips.vue'
import LibraryFilters from '@/components/compendium/library/LibraryFilters.vue'
import StarterRow from '@/components/compendium/library/StarterRow.vue'
import StarterSheet from '@/components/compendium/library/StarterSheet.vue'
import { COMPENDIUM } from '@/components/compendium/paths'
import AppForm from '@/components/form/AppForm.vue'
import GmPage from '@/components/gm/GmPage.vue'
import ButtonPair from '@/components/gm/parts/ButtonPair.vue'
import RowList from '@/components/gm/parts/RowList.vue'
import CalmButton from '@/components/ui/CalmButton.vue'
import { useNavigation } from '@/components/ui/navigation'
import {
  addStarters,
  filterLibrary,
  type LibraryEntry,
  type LibraryFilter,
  libraryFor,
} from '@/services/compendium/library'
import { activeHeroes, ageOf } from '@/services/hero/roster'
import { groupBy } from '@/services/lists'
import type { FieldProblem } from '@/services/problems'
import { useCompendiumStore } from '@/stores/compendium'
import { useFamilyStore } from '@/stores/family'
import { useGmStore } from '@/stores/gm'

const { t } = useI18n()
const compendium = useCompendiumStore()
const family = useFamilyStore()
const gm = useGmStore()
const navigation = useNavigation()
const route = useRoute()

const heroes = activeHeroes(family.state)
const askedFor = heroes.filter(({ id }) => id === route.query.hero)
const heroIds = shallowRef((askedFor.length > 0 ? askedFor : heroes).map(({ id }) => id))
const filter = ref<LibraryFilter>({ group: 'all', age: 'heroes', search: '' })
const pickedIds = ref(new Set<string>())
const opened = shallowRef<LibraryEntry | null>(null)
const problems = shallowRef<FieldProblem[]>([])
let isAdding = false

const entries = computed(() => libraryFor(family.state, heroIds.value, family.today, t))
const shelves = computed(() => {
  const ages = heroes.filter(({ id }) => heroIds.value.includes(id)).map((hero) => ageOf(hero, family.today))
  return [...groupBy(filterLibrary(entries.value, filter.value, ages), ({ starter }) => starter.group)]
})
const isPicked = ({ starter, canAdd }: LibraryEntry): boolean => canAdd && pickedIds.value.has(starter.id)
const picked = computed(() => entries.value.filter(isPicked))

watch(heroIds, () => (problems.value = []))

function toggle({ starter }: LibraryEntry): void {
  if (!pickedIds.value.delete(starter.id)) pickedIds.value.add(starter.id)
  opened.value = null
}

async function add(): Promise<void> {
  if (isAdding) return
  isAdding = true
  const outcome = await gm.act(addStarters, {
    plans: picked.value.map(({ plan }) => plan),
    heroIds: heroIds.value,
  })
  if (outcome.ok) {
    compendium.clearFilters()
    compendium.news = {
      what: 'added',
      questIds: outcome.events.flatMap((event) => (event.type === 'saved' ? event.id : [])),
    }
    return navigation.back(COMPENDIUM)
  }
  problems.value = outcome.refusal.problems
  isAdding = false
}
</script>

<template>
  <GmPage :title="t('questLibrary.title')" :subtitle="t('questLibrary.subtitle')" :back="COMPENDIUM">
    <AppForm :problems="problems"><HeroChips v-model="heroIds" :label="t('questLibrary.who')" /></AppForm>
    <LibraryFilters v-model="filter" />
    <section v-for="[group, shelf] in shelves" :key="group" class="stack">
      <h2 class="heading">{{ t(`libraryGroups.${group}`) }}</h2>
      <RowList>
        <StarterRow
          v-for="entry in shelf"
          :key="entry.starter.id"
          :entry="entry"
          :is-picked="isPicked(entry)"
          @open="opened = entry"
          @toggle="toggle(entry)"
        />
      </RowList>
    </section>
    <BeastNote
      v-if="shelves.length === 0"
      beast="page-nibbler"
      :title="t('compendium.noMatch')"
      :text="t('questLibrary.noMatch')"
    >
      <CalmButton tone="tint" @click="filter = { group: 'all', age: 'any', search: '' }">{{
        t('compendium.showAll')
      }}</CalmButton>
    </BeastNote>
    <StarterSheet
      v-if="opened"
      :entry="opened"
      :is-picked="isPicked(opened)"
      @toggle="toggle(opened)"
      @close="opened = null"
    />
    <template #footer>
      <ButtonPair>
        <CalmButton tone="primary" :disabled="picked.length === 0" @click="add">{{
          t('questLibrary.add', picked.length)
        }}</CalmButton>
      </ButtonPair>
    </template>
  </GmPage>
</template>
