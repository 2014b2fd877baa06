<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import BeastNote from '@/components/compendium/BeastNote.vue'
import QuestEditor from '@/components/compendium/editor/QuestEditor.vue'
import { COMPENDIUM, NEW_QUEST } from '@/components/compendium/paths'
import GmPage from '@/components/gm/GmPage.vue'
import { latestQuest } from '@/services/quests/catalog'
import { useFamilyStore } from '@/stores/family'

const props = defineProps<{ questId: string; copy?: string }>()

const { t } = useI18n()
// Read once: a change that arrives from another tab must not replace what is being typed.
const source = latestQuest(useFamilyStore().state, props.questId)
</script>

<template>
  <QuestEditor v-if="source || questId === NEW_QUEST" :source="source" :is-copy="Boolean(copy)" />
  <GmPage v-else :title="t('questEditor.edit')" :back="COMPENDIUM">
    <BeastNote beast="forget-a-lot" :title="t('questEditor.missingTitle')" :text="t('questEditor.missing')" />
  </GmPage>
</template>
