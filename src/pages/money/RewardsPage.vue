<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import IconIdeas from '~icons/ph/lightbulb-bold'
import IconAdd from '~icons/ph/plus-bold'
import BringBackButton from '@/components/compendium/BringBackButton.vue'
import ShelfTabs from '@/components/compendium/ShelfTabs.vue'
import FormFold from '@/components/form/FormFold.vue'
import GmPage from '@/components/gm/GmPage.vue'
import ButtonPair from '@/components/gm/parts/ButtonPair.vue'
import EmptyNote from '@/components/gm/parts/EmptyNote.vue'
import { provideSteps } from '@/components/gm/parts/lastStep'
import RowList from '@/components/gm/parts/RowList.vue'
import UndoBar from '@/components/gm/parts/UndoBar.vue'
import { useHandOffStore } from '@/components/gmMoney/handOff'
import { NEW_REWARD, rewardPath } from '@/components/gmMoney/paths'
import { useArchiveStep } from '@/components/gmMoney/rewards/archiving'
import IdeaSheet from '@/components/gmMoney/rewards/IdeaSheet.vue'
import RewardRow from '@/components/gmMoney/rewards/RewardRow.vue'
import CalmButton from '@/components/ui/CalmButton.vue'
import { useNavigation } from '@/components/ui/navigation'
import type { Treat } from '@/model/rows'
import { archiveTreat } from '@/services/gm/stall'
import { allTreats } from '@/services/town/treats'
import { useFamilyStore } from '@/stores/family'

const { t } = useI18n()
const archiveStep = useArchiveStep()
const family = useFamilyStore()
const navigation = useNavigation()
const steps = provideSteps()
steps.last.value = useHandOffStore().takeStep()

const showsIdeas = ref(false)
const onSale = computed(() => allTreats(family.state).filter((treat) => !treat.archived))
const archived = computed(() => allTreats(family.state).filter((treat) => treat.archived))

function bringBack(treat: Treat): void {
  void steps.take(archiveTreat, { treatId: treat.treatId, archived: false }, () => archiveStep(treat, false))
}
</script>

<template>
  <GmPage :title="t('compendium.title')" :subtitle="t('gmRewards.count', onSale.length)">
    <ShelfTabs />
    <template v-if="onSale.length">
      <RowList><RewardRow v-for="treat in onSale" :key="treat.treatId" :treat="treat" /></RowList>
      <p class="soft tip">{{ t('gmRewards.tip') }}</p>
    </template>
    <EmptyNote
      v-else
      picture="circus-tent"
      :title="t('gmRewards.empty.title')"
      :text="t('gmRewards.empty.text')"
    >
      <CalmButton tone="tint" @click="showsIdeas = true">{{ t('gmRewards.empty.button') }}</CalmButton>
    </EmptyNote>
    <FormFold
      v-if="archived.length"
      :label="t('compendium.archived')"
      :summary="t('gmRewards.count', archived.length)"
    >
      <RowList data-one-tap>
        <RewardRow v-for="treat in archived" :key="treat.treatId" :treat="treat">
          <BringBackButton :name="treat.title" @click="bringBack(treat)" />
        </RewardRow>
      </RowList>
    </FormFold>
    <IdeaSheet v-if="showsIdeas" @close="showsIdeas = false" />

    <template #notice><UndoBar /></template>
    <template #footer>
      <ButtonPair>
        <CalmButton @click="showsIdeas = true"
          ><IconIdeas aria-hidden="true" />{{ t('gmRewards.ideas.open') }}</CalmButton
        >
        <CalmButton tone="primary" @click="navigation.open(rewardPath(NEW_REWARD))">
          <IconAdd aria-hidden="true" />{{ t('gmRewards.new') }}
        </CalmButton>
      </ButtonPair>
    </template>
  </GmPage>
</template>

<style scoped>
.soft.tip {
  padding-inline: var(--s1);
  font-size: var(--text-xs);
}
</style>
