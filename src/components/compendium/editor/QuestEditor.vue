<script setup lang="ts">
import { useId } from 'vue'
import { useI18n } from 'vue-i18n'
import IconArchive from '~icons/ph/archive-bold'
import IconSave from '~icons/ph/check-bold'
import IconCopy from '~icons/ph/copy-bold'
import AppForm from '@/components/form/AppForm.vue'
import GmPage from '@/components/gm/GmPage.vue'
import ButtonPair from '@/components/gm/parts/ButtonPair.vue'
import CalmButton from '@/components/ui/CalmButton.vue'
import { useNavigation } from '@/components/ui/navigation'
import type { Quest } from '@/model/rows'
import { useGmStore } from '@/stores/gm'
import { useArchiving } from '../archiving'
import { COMPENDIUM, copyPath } from '../paths'
import { useQuestEditor } from './editorState'
import { useLeaveGuard } from './leaveGuard'
import LeaveSheet from './LeaveSheet.vue'
import QuestFields from './QuestFields.vue'

const { source = undefined, isCopy } = defineProps<{ source?: Quest; isCopy?: boolean }>()

const { t } = useI18n()
const gm = useGmStore()
const navigation = useNavigation()
const setArchived = useArchiving()
const formId = useId()

const { problems, hasChanges, isResumed, startOver, save } = useQuestEditor(source, isCopy)
// Behind the PIN pad nobody can be asked, so the way out is free and the draft is kept for later.
const { answer, mayLeave } = useLeaveGuard(
  () => hasChanges.value,
  () => gm.isUnlocked,
)
const edited = isCopy ? undefined : source

async function submit(): Promise<void> {
  if (await save()) navigation.back(COMPENDIUM)
}

async function toggleArchived({ questId, archived }: Quest): Promise<void> {
  if ((await mayLeave()) && (await setArchived(questId, !archived))) navigation.back(COMPENDIUM)
}

function discard(): void {
  startOver()
  answer.value?.(true)
}
</script>

<template>
  <GmPage :title="t(`questEditor.${edited ? 'edit' : source ? 'copy' : 'new'}`)" :back="COMPENDIUM">
    <div v-if="isResumed" class="cluster note">
      <p class="soft">{{ t('questEditor.draftBack') }}</p>
      <CalmButton tone="quiet" @click="startOver">{{ t('questEditor.startOver') }}</CalmButton>
    </div>
    <p v-if="edited" class="soft note">
      {{ t(edited.archived ? 'questEditor.archivedNote' : 'questEditor.editNote') }}
    </p>
    <AppForm :id="formId" :problems="problems" @submit="submit"><QuestFields /></AppForm>
    <ButtonPair v-if="edited">
      <CalmButton @click="navigation.swap(copyPath(edited.questId))">
        <IconCopy aria-hidden="true" />{{ t('questEditor.duplicate') }}
      </CalmButton>
      <CalmButton @click="toggleArchived(edited)">
        <IconArchive aria-hidden="true" />{{
          t(edited.archived ? 'compendium.bringBack' : 'questEditor.archive')
        }}
      </CalmButton>
    </ButtonPair>
    <LeaveSheet v-if="answer" @stay="answer?.(false)" @discard="discard" />
    <template #footer>
      <ButtonPair>
        <CalmButton tone="primary" type="submit" :form="formId"
          ><IconSave aria-hidden="true" />{{ t('app.save') }}</CalmButton
        >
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
