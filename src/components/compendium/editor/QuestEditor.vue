<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import type { Quest } from '@/model/rows'
import { useArchiving } from '../archiving'
import { COMPENDIUM, copyPath } from '../paths'
import EditorPage, { type Edited } from './EditorPage.vue'
import { useQuestEditor } from './editorState'
import QuestFields from './QuestFields.vue'

const { source = undefined, isCopy } = defineProps<{ source?: Quest; isCopy?: boolean }>()

const { t } = useI18n()
const setArchived = useArchiving()
const life = useQuestEditor(source, isCopy)

const saved = isCopy ? undefined : source
const edited: Edited | undefined = saved && {
  note: t(saved.archived ? 'questEditor.archivedNote' : 'questEditor.editNote'),
  isArchived: saved.archived,
  copyPath: copyPath(saved.questId),
  toggleArchived: () => setArchived(saved.questId, !saved.archived),
}
</script>

<template>
  <EditorPage
    :title="t(`questEditor.${saved ? 'edit' : source ? 'copy' : 'new'}`)"
    :back="COMPENDIUM"
    :life="life"
    :edited="edited"
  >
    <QuestFields />
  </EditorPage>
</template>
