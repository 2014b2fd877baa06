<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import type { ChecklistItem } from '@/services/quests/checklist'
import { useFamilyStore } from '@/stores/family'
import { useHeroStore } from '@/stores/hero'
import ChoreRow from './ChoreRow.vue'

/** With `leading`, the next step is marked in yellow and kept in view. */
const { checklist, leading } = defineProps<{ checklist: ChecklistItem[]; leading?: boolean }>()
const emit = defineEmits<{ tick: [tick: { choreId: string; ticked: boolean }] }>()

const { t } = useI18n()
const family = useFamilyStore()
const hero = useHeroStore()

const nextAt = computed(() => (leading ? checklist.findIndex(({ tickedBy }) => !tickedBy.length) : -1))

function teammateOf({ tickedBy }: ChecklistItem): string | undefined {
  return tickedBy.includes(hero.id) ? undefined : family.state.hero.get(tickedBy[0] ?? '')?.name
}

const list = useTemplateRef('list')
watch([list, nextAt], ([element, index]) => element?.children[index]?.scrollIntoView({ block: 'nearest' }), {
  flush: 'post',
})
</script>

<template>
  <ul ref="list" class="chore-list" :aria-label="t('sheet.steps')">
    <li v-for="(item, index) in checklist" :key="item.chore.id">
      <ChoreRow
        :chore="item.chore"
        :ticked="item.tickedBy.length > 0"
        :next="index === nextAt"
        :teammate="teammateOf(item)"
        @toggle="emit('tick', { choreId: item.chore.id, ticked: item.tickedBy.length === 0 })"
      />
    </li>
  </ul>
</template>

<style scoped>
.chore-list {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: 0.7em;
}
li {
  scroll-margin: 40px;
}
</style>
