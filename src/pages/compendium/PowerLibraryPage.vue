<script setup lang="ts">
import { computed, ref, shallowRef, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import HeroChips from '@/components/compendium/HeroChips.vue'
import { POWERS_PATH } from '@/components/compendium/paths'
import AppForm from '@/components/form/AppForm.vue'
import GmPage from '@/components/gm/GmPage.vue'
import ButtonPair from '@/components/gm/parts/ButtonPair.vue'
import RowList from '@/components/gm/parts/RowList.vue'
import PresetRow from '@/components/gmPowers/PresetRow.vue'
import CalmButton from '@/components/ui/CalmButton.vue'
import { useNavigation } from '@/components/ui/navigation'
import { PRESET_GROUPS, type PresetId } from '@/content/powers'
import { addPresets, type PresetEntry, presetsFor } from '@/services/compendium/powerLibrary'
import { activeHeroes } from '@/services/hero/roster'
import type { FieldProblem } from '@/services/problems'
import { useFamilyStore } from '@/stores/family'
import { useGmStore } from '@/stores/gm'
import { usePowerShelfStore } from '@/stores/powerShelf'

const { t } = useI18n()
const family = useFamilyStore()
const gm = useGmStore()
const navigation = useNavigation()
const shelf = usePowerShelfStore()

const heroIds = shallowRef(activeHeroes(family.state).map(({ id }) => id))
const pickedIds = ref(new Set<PresetId>())
const problems = shallowRef<FieldProblem[]>([])
let isAdding = false

const entries = computed(() => presetsFor(family.state, heroIds.value, t))
const isPicked = ({ id, canAdd }: PresetEntry): boolean => canAdd && pickedIds.value.has(id)
const plans = computed(() => entries.value.filter(isPicked).map(({ plan }) => plan))

watch(heroIds, () => (problems.value = []))

function toggle({ id }: PresetEntry): void {
  if (!pickedIds.value.delete(id)) pickedIds.value.add(id)
}

async function add(): Promise<void> {
  if (isAdding) return
  isAdding = true
  const outcome = await gm.act(addPresets, { plans: plans.value, heroIds: heroIds.value })
  isAdding = outcome.ok
  if (!outcome.ok) return void (problems.value = outcome.refusal.problems)
  const powerIds = outcome.events.flatMap((event) => (event.type === 'saved' ? event.id : []))
  shelf.news = { what: 'added', powerIds }
  navigation.back(POWERS_PATH)
}
</script>

<template>
  <GmPage :title="t('questLibrary.title')" :subtitle="t('powerShelf.library.subtitle')" :back="POWERS_PATH">
    <AppForm :problems="problems"><HeroChips v-model="heroIds" :label="t('questLibrary.who')" /></AppForm>
    <section v-for="group in PRESET_GROUPS" :key="group" class="stack">
      <div class="about">
        <h2 class="heading">{{ t(`powerShelf.library.groups.${group}`) }}</h2>
        <p class="soft">{{ t(`powerShelf.library.notes.${group}`) }}</p>
      </div>
      <RowList>
        <PresetRow
          v-for="entry in entries.filter((each) => each.group === group)"
          :key="entry.id"
          :entry="entry"
          :is-picked="isPicked(entry)"
          @toggle="toggle(entry)"
        />
      </RowList>
    </section>
    <template #footer>
      <p v-if="plans.length > 0" class="soft editable">{{ t('powerShelf.library.editable') }}</p>
      <ButtonPair data-one-tap>
        <CalmButton tone="primary" :disabled="plans.length === 0" @click="add">{{
          t('powerShelf.library.add', plans.length)
        }}</CalmButton>
      </ButtonPair>
    </template>
  </GmPage>
</template>

<style scoped>
.about {
  padding: var(--s2) var(--s1) 0;
}
.soft.editable {
  margin-bottom: var(--s2);
  font-size: var(--text-xs);
  text-align: center;
}
</style>
