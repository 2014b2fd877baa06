<script setup lang="ts">
import { computed, onUnmounted } from 'vue'
import { useI18n } from 'vue-i18n'
import { latestQuest } from '@/services/quests/catalog'
import { useCompendiumStore } from '@/stores/compendium'
import { useFamilyStore } from '@/stores/family'
import { useArchiving } from './archiving'
import DoneLine from './DoneLine.vue'

const { t } = useI18n()
const compendium = useCompendiumStore()
const family = useFamilyStore()
const setArchived = useArchiving()

const questId = computed(() => compendium.news?.questIds[0] ?? '')
const text = computed((): string => {
  const quest = latestQuest(family.state, questId.value)
  if (!quest || !compendium.news) return ''
  const { what, questIds } = compendium.news
  return t(`compendium.news.${what}`, { title: quest.title, n: questIds.length }, questIds.length)
})

onUnmounted(() => (compendium.news = null))
</script>

<template>
  <DoneLine
    :text="text"
    :can-undo="compendium.news?.what === 'archived'"
    @undo="setArchived(questId, false)"
  />
</template>
