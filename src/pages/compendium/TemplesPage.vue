<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import IconAdd from '~icons/ph/plus-bold'
import IconUnsaved from '~icons/ph/warning-fill'
import BringBackButton from '@/components/compendium/BringBackButton.vue'
import { NEW_TEMPLE, templeCopyPath, templeEditPath } from '@/components/compendium/paths'
import ShelfTabs from '@/components/compendium/ShelfTabs.vue'
import CopySheet from '@/components/creator/CopySheet.vue'
import { useArchiveStep, useTempleNewsStore } from '@/components/creator/handOff'
import TempleRow from '@/components/creator/TempleRow.vue'
import TempleStanding from '@/components/creator/TempleStanding.vue'
import FormFold from '@/components/form/FormFold.vue'
import GmPage from '@/components/gm/GmPage.vue'
import ButtonPair from '@/components/gm/parts/ButtonPair.vue'
import EmptyNote from '@/components/gm/parts/EmptyNote.vue'
import { provideSteps } from '@/components/gm/parts/lastStep'
import RowList from '@/components/gm/parts/RowList.vue'
import StateMark from '@/components/gm/parts/StateMark.vue'
import UndoBar from '@/components/gm/parts/UndoBar.vue'
import TempleEmblem from '@/components/temple/art/TempleEmblem.vue'
import CalmButton from '@/components/ui/CalmButton.vue'
import { useNavigation } from '@/components/ui/navigation'
import { allOwnTemples, type OwnTemple } from '@/services/creator/templeDraft'
import { archiveTemple } from '@/services/gm/temples'
import { useFamilyStore } from '@/stores/family'
import { useTempleDraftsStore } from '@/stores/templeDrafts'

const { t } = useI18n()
const archiveStep = useArchiveStep()
const family = useFamilyStore()
const navigation = useNavigation()
const steps = provideSteps()
steps.last.value = useTempleNewsStore().take()

const drafts = computed(useTempleDraftsStore().all)
const neverSaved = Object.entries(drafts.value).filter(([key]) => !family.state.temple.has(key))

const showsNine = ref(false)
const temples = computed(() => allOwnTemples(family.state).filter((temple) => !temple.archived))
const archived = computed(() => allOwnTemples(family.state).filter((temple) => temple.archived))

const edit = (key: string): void => navigation.open(templeEditPath(key))

function copy(templeId: string): void {
  showsNine.value = false
  navigation.open(templeCopyPath(templeId))
}

function bringBack(temple: OwnTemple): void {
  void steps.take(archiveTemple, { templeId: temple.id, archived: false }, () => archiveStep(temple, false))
}
</script>

<template>
  <GmPage :title="t('compendium.title')" :subtitle="t('creator.count', temples.length)">
    <ShelfTabs />
    <RowList v-if="temples.length + neverSaved.length > 0">
      <TempleRow
        v-for="[key, { draft }] in neverSaved"
        :key="key"
        :name="draft.name"
        :plan="draft"
        @open="edit(key)"
      >
        <StateMark :icon="IconUnsaved" tone="warn">{{ t('creator.unsaved') }}</StateMark>
      </TempleRow>
      <TempleRow
        v-for="temple in temples"
        :key="temple.id"
        :name="temple.name"
        :plan="temple"
        @open="edit(temple.id)"
      >
        <TempleStanding :temple="temple" />
        <StateMark v-if="drafts[temple.id]" :icon="IconUnsaved" tone="warn">{{
          t(drafts[temple.id]?.wasReplaced ? 'creator.rival.replaced' : 'creator.unsavedChanges')
        }}</StateMark>
      </TempleRow>
    </RowList>
    <EmptyNote v-else :title="t('creator.empty.title')" :text="t('creator.empty.text')">
      <template #picture><TempleEmblem class="emblem" theme="sun" /></template>
    </EmptyNote>
    <FormFold
      v-if="archived.length"
      :label="t('compendium.archived')"
      :summary="t('creator.archivedCount', archived.length)"
    >
      <RowList data-one-tap>
        <TempleRow
          v-for="temple in archived"
          :key="temple.id"
          :name="temple.name"
          :plan="temple"
          @open="edit(temple.id)"
        >
          <template #actions><BringBackButton :name="temple.name" @click="bringBack(temple)" /></template>
        </TempleRow>
      </RowList>
    </FormFold>
    <CopySheet v-if="showsNine" @pick="copy" @close="showsNine = false" />

    <template #notice><UndoBar /></template>
    <template #footer>
      <ButtonPair>
        <CalmButton @click="showsNine = true">{{ t('creator.fromCopy') }}</CalmButton>
        <CalmButton tone="primary" @click="edit(NEW_TEMPLE)"
          ><IconAdd aria-hidden="true" />{{ t('creator.new') }}</CalmButton
        >
      </ButtonPair>
    </template>
  </GmPage>
</template>

<style scoped>
.emblem {
  width: 128px;
  height: 128px;
}
</style>
