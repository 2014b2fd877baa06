<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import BeastFigure from '@/components/art/BeastFigure.vue'
import ItemRow from '@/components/gm/parts/ItemRow.vue'
import { allQuests } from '@/services/quests/catalog'
import { useFamilyStore } from '@/stores/family'
import type { ListedBeast } from './beastLists'

const { beast } = defineProps<{ beast: ListedBeast }>()

const { t } = useI18n()
const family = useFamilyStore()
const guarded = computed(
  () => allQuests(family.state).filter((quest) => !quest.archived && quest.beastId === beast.id).length,
)
</script>

<template>
  <ItemRow :title="beast.name" data-testid="beast-row">
    <template #picture><BeastFigure class="figure" :look="beast.look" /></template>
    {{ t('beastMaker.guards', guarded) }}
    <template v-if="$slots.default" #actions><slot /></template>
  </ItemRow>
</template>

<style scoped>
.figure {
  flex: none;
  width: 60px;
}
</style>
