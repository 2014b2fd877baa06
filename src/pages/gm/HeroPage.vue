<script setup lang="ts">
import { computed, ref, shallowRef, useId, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import AppForm from '@/components/form/AppForm.vue'
import GmPage from '@/components/gm/GmPage.vue'
import HeroFields from '@/components/gm/HeroFields.vue'
import EmptyNote from '@/components/gm/parts/EmptyNote.vue'
import MoneyLink from '@/components/gmMoney/MoneyLink.vue'
import { moneyPath } from '@/components/gmMoney/paths'
import ArchivePanel from '@/components/roster/ArchivePanel.vue'
import CodePanel from '@/components/roster/CodePanel.vue'
import GearPanel from '@/components/roster/GearPanel.vue'
import HeroJoined from '@/components/roster/HeroJoined.vue'
import PlacesPanel from '@/components/roster/PlacesPanel.vue'
import TemplePanel from '@/components/roster/TemplePanel.vue'
import CalmButton from '@/components/ui/CalmButton.vue'
import { useNavigation } from '@/components/ui/navigation'
import type { Hero } from '@/model/rows'
import { eventIn } from '@/services/events'
import { addHero, editHero, type HeroPlan } from '@/services/gm/heroes'
import { ageOf, allHeroes, faceOf, isArchived } from '@/services/hero/roster'
import type { FieldProblem } from '@/services/problems'
import { useFamilyStore } from '@/stores/family'
import { useGmStore } from '@/stores/gm'

const { heroId } = defineProps<{ heroId: string }>()

const { t } = useI18n()
const family = useFamilyStore()
const formId = useId()
const gm = useGmStore()
const navigation = useNavigation()

const isNew = heroId === 'new'
const hero = computed(() => allHeroes(family.state).find(({ id }) => id === heroId))
const joined = shallowRef<Hero>()
const hasForm = computed(() => (isNew ? !joined.value : !!hero.value))

function planOf(saved: Hero | undefined): HeroPlan {
  if (!saved) return { name: '', age: NaN, heroClass: 'warrior', calm: false }
  const { id, name, heroClass, calm, little = false, language } = saved
  const age = ageOf(saved, family.today)
  return { name, heroClass, calm, little, language, age, face: faceOf(family.state, id) }
}

const plan = shallowRef(planOf(hero.value))
const problems = shallowRef<FieldProblem[]>([])
const isSaving = ref(false)

/** `next` is the page to go on to, in place of the list of heroes. */
async function save(next?: string): Promise<void> {
  if (isSaving.value) return
  isSaving.value = true
  const input = { heroId, plan: plan.value }
  const outcome = await (isNew ? gm.act(addHero, input) : gm.act(editHero, input))
  isSaving.value = outcome.ok
  if (!outcome.ok) problems.value = outcome.refusal.problems
  else if (isNew) joined.value = family.state.hero.get(eventIn(outcome.events, 'saved')?.id ?? '')
  else if (next) navigation.swap(next)
  else navigation.back('/gm/heroes')
}

/** The form draws a face for a hero who has none, and that is no edit. */
const isEdited = computed(() => {
  const saved = planOf(hero.value)
  return JSON.stringify(plan.value) !== JSON.stringify({ ...saved, face: saved.face ?? plan.value.face })
})

/** This page ends when the next opens, so what was typed is saved first. */
function openMoney(): void {
  if (isEdited.value) void save(moneyPath(heroId))
  else navigation.open(moneyPath(heroId))
}

watch(hero, (now) => now ?? navigation.back('/gm/heroes'))
</script>

<template>
  <GmPage :title="t(isNew ? 'roster.new' : 'roster.edit')" :subtitle="hero?.name" back="/gm/heroes">
    <HeroJoined v-if="joined" :hero="joined" />
    <EmptyNote v-else-if="!hasForm" :title="t('roster.gone.title')" :text="t('roster.gone.text')" />
    <template v-else>
      <MoneyLink v-if="hero" :hero-id="heroId" :saves-first="isEdited" @open="openMoney" />
      <AppForm :id="formId" class="panel" :problems="problems" @submit="save()">
        <HeroFields v-model="plan" :start-at="family.state.hero.size" />
      </AppForm>
      <CalmButton
        v-if="hero && !isArchived(hero)"
        tone="tint"
        @click="save(`/gm/compendium/library?hero=${heroId}`)"
      >
        {{ t('roster.saveAndStarters') }}
      </CalmButton>
      <CodePanel v-if="hero && !isArchived(hero)" :hero-id="heroId" />
      <PlacesPanel v-if="hero && !isArchived(hero)" :hero="hero" />
      <TemplePanel v-if="hero && !isArchived(hero)" :hero="hero" />
      <GearPanel v-if="hero && !isArchived(hero)" :hero-id="heroId" />
      <ArchivePanel v-if="hero" :hero="hero" />
    </template>

    <template v-if="hasForm" #footer>
      <div class="stack">
        <CalmButton tone="primary" type="submit" :form="formId">
          {{ t(isNew ? 'roster.create' : 'app.save') }}
        </CalmButton>
      </div>
    </template>
  </GmPage>
</template>
