<script setup lang="ts">
import { computed, onUnmounted } from 'vue'
import { useI18n } from 'vue-i18n'
import IconDone from '~icons/ph/check-circle-fill'
import CalmButton from '@/components/ui/CalmButton.vue'
import { latestQuest } from '@/services/quests/catalog'
import { useCompendiumStore } from '@/stores/compendium'
import { useFamilyStore } from '@/stores/family'
import { useArchiving } from './archiving'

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
  <div class="news" :class="{ told: text }">
    <IconDone v-if="text" aria-hidden="true" />
    <p class="typed" role="status" data-testid="compendium-news">{{ text }}</p>
    <CalmButton v-if="compendium.news?.what === 'archived'" tone="quiet" @click="setArchived(questId, false)">
      {{ t('app.undo') }}
    </CalmButton>
  </div>
</template>

<style scoped>
.news {
  display: flex;
  align-items: center;
  gap: var(--s2);
  color: var(--good);
  font-size: var(--text-sm);
}
.told {
  padding: var(--s2) var(--s2) 0;
}
p {
  flex: 1;
}
</style>
