<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import ChipField from '@/components/form/ChipField.vue'
import CalmButton from '@/components/ui/CalmButton.vue'
import { LIBRARY, LIBRARY_GROUPS } from '@/content/library'
import { pickedIds } from '@/services/setup/draft'
import { startersFor, suggestedFor } from '@/services/setup/starters'
import { useSetupDraftStore } from '@/stores/setupDraft'
import DraftHeroChips from './DraftHeroChips.vue'
import StarterRow from './StarterRow.vue'

const VIEWS = ['picks', 'age', 'all'] as const

const { t } = useI18n()
const setup = useSetupDraftStore()

const view = ref<(typeof VIEWS)[number]>('picks')
const age = computed(() => setup.hero?.plan.age ?? 0)
const picked = computed({
  get: () => (setup.hero ? pickedIds(setup.hero) : []),
  set: (ids) => setup.hero && (setup.hero.starterIds = ids),
})

// Fixed while it is looked at, so that a quest doesn't vanish from under the finger that unticks it.
const shortList = ref<string[]>([])
watch(
  [view, () => setup.draft.heroId],
  () => (shortList.value = [...picked.value, ...suggestedFor(age.value).map(({ id }) => id)]),
  { immediate: true },
)

const views = computed(() =>
  VIEWS.map((value) => ({
    value,
    label: t(`setup.quests.views.${value}`, { age: age.value, n: LIBRARY.length }),
  })),
)
const sections = computed(() => {
  if (view.value === 'picks')
    return [{ name: '', starters: LIBRARY.filter(({ id }) => shortList.value.includes(id)) }]
  const shown = view.value === 'age' ? startersFor(age.value) : LIBRARY
  return LIBRARY_GROUPS.map((group) => ({
    name: t(`libraryGroups.${group}`),
    starters: shown.filter((starter) => starter.group === group),
  })).filter(({ starters }) => starters.length > 0)
})
</script>

<template>
  <DraftHeroChips />
  <ChipField v-model="view" hide-label :label="t('setup.quests.show')" :options="views" />
  <div class="count">
    <p class="heading typed" role="status">
      {{ t('setup.quests.count', { name: setup.hero?.plan.name.trim(), n: picked.length }, picked.length) }}
    </p>
    <CalmButton tone="quiet" :disabled="picked.length === 0" @click="picked = []">
      {{ t('setup.quests.none') }}
    </CalmButton>
  </div>
  <section v-for="{ name, starters } in sections" :key="name">
    <h2 v-if="name">{{ name }}</h2>
    <ul>
      <StarterRow v-for="starter in starters" :key="starter.id" v-model="picked" :starter="starter" />
    </ul>
  </section>
</template>

<style scoped>
.count {
  display: flex;
  align-items: center;
  justify-content: space-between;
  margin-block: calc(-1 * var(--s2));
}
.count button {
  flex: none;
}
h2 {
  margin-bottom: var(--s1);
  color: var(--text-soft);
  font-weight: 500;
}
ul {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 6px;
}
</style>
