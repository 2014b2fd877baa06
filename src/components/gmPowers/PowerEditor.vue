<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import EditorPage, { type Edited } from '@/components/compendium/editor/EditorPage.vue'
import { powerPath, POWERS_PATH } from '@/components/compendium/paths'
import type { Power } from '@/model/rows'
import { usePowerShelfStore } from '@/stores/powerShelf'
import { usePowerEditor } from './powerEditor'
import PowerFields from './PowerFields.vue'

const { source = undefined, isCopy } = defineProps<{ source?: Power; isCopy?: boolean }>()

const { t } = useI18n()
const shelf = usePowerShelfStore()
const life = usePowerEditor(source, isCopy)

const saved = isCopy ? undefined : source
const edited: Edited | undefined = saved && {
  note: t(saved.archived ? 'powerEditor.archivedNote' : 'powerEditor.editNote'),
  isArchived: saved.archived,
  copyPath: `${powerPath(saved.powerId)}/copy`,
  toggleArchived: () => shelf.setArchived(saved.powerId, !saved.archived),
}
</script>

<template>
  <EditorPage
    :title="t(`powerEditor.${saved ? 'edit' : source ? 'copy' : 'new'}`)"
    :back="POWERS_PATH"
    :life="life"
    :edited="edited"
  >
    <PowerFields />
  </EditorPage>
</template>
