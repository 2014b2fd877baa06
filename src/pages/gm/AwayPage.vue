<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import IconAdd from '~icons/ph/plus-bold'
import AwayList from '@/components/away/AwayList.vue'
import AwaySheet from '@/components/away/AwaySheet.vue'
import GmPage from '@/components/gm/GmPage.vue'
import EmptyNote from '@/components/gm/parts/EmptyNote.vue'
import FoldButton from '@/components/gm/parts/FoldButton.vue'
import { provideSteps } from '@/components/gm/parts/lastStep'
import UndoBar from '@/components/gm/parts/UndoBar.vue'
import CalmButton from '@/components/ui/CalmButton.vue'
import { awayLists } from '@/services/gm/awayDraft'
import { useFamilyStore } from '@/stores/family'

const { t } = useI18n()
const family = useFamilyStore()
provideSteps()

const isAdding = ref(false)
const showsOlder = ref(false)
const lists = computed(() => awayLists(family.state, family.today))
</script>

<template>
  <GmPage :title="t('away.title')" back="/gm/today">
    <template v-if="lists.current.length">
      <p class="soft inset">{{ t('away.intro') }}</p>
      <AwayList :aways="lists.current" />
    </template>
    <EmptyNote v-else picture="beach-with-umbrella" :title="t('away.empty')" :text="t('away.intro')" />

    <template v-if="lists.recent.length">
      <h2 class="heading inset">{{ t('away.recent') }}</h2>
      <AwayList :aways="lists.recent" />
    </template>
    <template v-if="lists.older.length">
      <FoldButton v-model="showsOlder" :label="t('away.older')" />
      <AwayList v-if="showsOlder" :aways="lists.older" />
    </template>
    <AwaySheet v-if="isAdding" @close="isAdding = false" />

    <template #notice><UndoBar /></template>
    <template #footer>
      <div class="stack">
        <CalmButton tone="primary" @click="isAdding = true">
          <IconAdd aria-hidden="true" />{{ t('away.add') }}
        </CalmButton>
      </div>
    </template>
  </GmPage>
</template>

<style scoped>
.inset {
  padding-inline: var(--s1);
}
</style>
