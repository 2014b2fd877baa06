<script setup lang="ts">
import { useId } from 'vue'
import { useI18n } from 'vue-i18n'
import IconArchive from '~icons/ph/archive-bold'
import IconSave from '~icons/ph/check-bold'
import { useLeaveGuard } from '@/components/compendium/editor/leaveGuard'
import LeaveSheet from '@/components/compendium/editor/LeaveSheet.vue'
import AppForm from '@/components/form/AppForm.vue'
import GmPage from '@/components/gm/GmPage.vue'
import ButtonPair from '@/components/gm/parts/ButtonPair.vue'
import { useGmWords } from '@/components/gm/parts/words'
import CalmButton from '@/components/ui/CalmButton.vue'
import { useNavigation } from '@/components/ui/navigation'
import type { Row, Treat } from '@/model/rows'
import { archiveTreat } from '@/services/gm/stall'
import { useGmStore } from '@/stores/gm'
import { useHandOffStore } from '../handOff'
import { useArchiveStep } from './archiving'
import { useRewardEditor } from './editorState'
import RewardFields from './RewardFields.vue'

const {
  treat = undefined,
  wish = undefined,
  back,
} = defineProps<{ treat?: Treat; wish?: Row<'wish'>; back: string }>()

const { t } = useI18n()
const archiveStep = useArchiveStep()
const formId = useId()
const gm = useGmStore()
const handOff = useHandOffStore()
const navigation = useNavigation()
const words = useGmWords()

const { draft, problems, hasChanges, isResumed, startOver, save } = useRewardEditor(treat, wish)
const { answer, mayLeave } = useLeaveGuard(
  () => hasChanges.value,
  () => gm.isUnlocked,
)

async function submit(): Promise<void> {
  if (await save()) navigation.back(back)
}

async function toggleArchived(saved: Treat): Promise<void> {
  const archived = !saved.archived
  if (!(await mayLeave())) return
  const outcome = await gm.act(archiveTreat, { treatId: saved.treatId, archived })
  if (!outcome.ok) return
  handOff.leaveStep(archiveStep(saved, archived))
  navigation.back(back)
}

function discard(): void {
  startOver()
  answer.value?.(true)
}
</script>

<template>
  <GmPage :title="t(`gmRewards.${treat ? 'edit' : wish ? 'fromWish' : 'new'}`)" :back="back">
    <div v-if="isResumed" class="cluster note">
      <p class="soft">{{ t('questEditor.draftBack') }}</p>
      <CalmButton tone="quiet" @click="startOver">{{ t('questEditor.startOver') }}</CalmButton>
    </div>
    <p v-if="treat" class="soft note">{{ t(`gmRewards.notes.${treat.archived ? 'archived' : 'edit'}`) }}</p>
    <p v-if="wish" class="soft typed note">
      {{ t('gmRewards.notes.wish', { name: words.hero(wish.heroId) }) }}
    </p>
    <AppForm :id="formId" class="stack" :problems="problems" @submit="submit">
      <RewardFields v-model="draft" />
    </AppForm>
    <ButtonPair v-if="treat" data-one-tap>
      <CalmButton @click="toggleArchived(treat)">
        <IconArchive aria-hidden="true" />{{
          t(treat.archived ? 'compendium.bringBack' : 'gmRewards.archive')
        }}
      </CalmButton>
    </ButtonPair>
    <LeaveSheet v-if="answer" @stay="answer?.(false)" @discard="discard" />
    <template #footer>
      <ButtonPair>
        <CalmButton tone="primary" type="submit" :form="formId">
          <IconSave aria-hidden="true" />{{ t('app.save') }}
        </CalmButton>
      </ButtonPair>
    </template>
  </GmPage>
</template>

<style scoped>
.note {
  justify-content: space-between;
  padding-inline: var(--s1);
}
</style>
