<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import IconOwned from '~icons/ph/check-circle-fill'
import ItemRow from '@/components/gm/parts/ItemRow.vue'
import QuestTile from '@/components/gm/parts/QuestTile.vue'
import StateMark from '@/components/gm/parts/StateMark.vue'
import type { LibraryEntry } from '@/services/compendium/library'
import { useScheduleText } from '../scheduleText'
import StarCount from '../StarCount.vue'
import { useOwnersText } from './ownersText'
import PickButton from './PickButton.vue'

defineProps<{ entry: LibraryEntry; isPicked: boolean }>()
defineEmits<{ open: []; toggle: [] }>()

const { t } = useI18n()
const scheduleText = useScheduleText()
const ownersText = useOwnersText()
</script>

<template>
  <ItemRow :title="entry.plan.title" data-testid="starter-row" @open="$emit('open')">
    <template #picture><QuestTile :picture="entry.plan.picture" /></template>
    <span>{{ scheduleText(entry.plan.schedule) }}</span>
    <span class="cluster">
      <StarCount :stars="entry.plan.stars" />
      {{ t('questLibrary.ages', { min: entry.starter.ages[0], max: entry.starter.ages[1] }) }}
    </span>
    <StateMark v-if="entry.owned" :icon="IconOwned" tone="good">{{ ownersText(entry) }}</StateMark>
    <template v-if="entry.canAdd" #actions>
      <PickButton :title="entry.plan.title" :is-picked="isPicked" @click="$emit('toggle')" />
    </template>
  </ItemRow>
</template>
