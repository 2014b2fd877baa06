<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import EditorPage, { type Edited } from '@/components/compendium/editor/EditorPage.vue'
import { useGmWords } from '@/components/gm/parts/words'
import { archiveTreat } from '@/services/gm/stall'
import { useGmStore } from '@/stores/gm'
import { useHandOffStore } from '../handOff'
import { rewardPath } from '../paths'
import { useArchiveStep } from './archiving'
import { type RewardSource, useRewardEditor } from './editorState'
import RewardFields from './RewardFields.vue'

const props = defineProps<{ source: RewardSource; back: string }>()

const { t } = useI18n()
const archiveStep = useArchiveStep()
const gm = useGmStore()
const handOff = useHandOffStore()
const words = useGmWords()

const { draft, life } = useRewardEditor(props.source)
const { treat, isCopy, wish } = props.source
const saved = isCopy ? undefined : treat

const edited: Edited | undefined = saved && {
  note: t(`gmRewards.notes.${saved.archived ? 'archived' : 'edit'}`),
  isArchived: saved.archived,
  copyPath: `${rewardPath(saved.treatId)}/copy`,
  async toggleArchived() {
    const { ok } = await gm.act(archiveTreat, { treatId: saved.treatId, archived: !saved.archived })
    if (ok) handOff.leaveStep(archiveStep(saved, !saved.archived))
    return ok
  },
}
</script>

<template>
  <EditorPage
    :title="t(`gmRewards.${saved ? 'edit' : treat ? 'copy' : wish ? 'fromWish' : 'new'}`)"
    :back="back"
    :life="life"
    :edited="edited"
  >
    <p v-if="wish" class="soft typed note">
      {{ t('gmRewards.notes.wish', { name: words.hero(wish.heroId) }) }}
    </p>
    <RewardFields v-model="draft" />
  </EditorPage>
</template>

<style scoped>
.note {
  padding: 0 var(--s1) var(--s3);
}
</style>
