<script setup lang="ts">
import type { ToolName } from '@/services/items/ItemRules'
import type { Card } from '@/services/quests/board'
import LanternSheet from './LanternSheet.vue'
import ToolSheet from './ToolSheet.vue'

/** What a tool in hand opens at the portal: its card, but for the Lantern the overdue quests. */
defineProps<{ name: ToolName }>()
const emit = defineEmits<{ close: []; pick: [card: Card] }>()
</script>

<template>
  <LanternSheet v-if="name === 'Lantern'" @close="emit('close')" @pick="emit('pick', $event)" />
  <ToolSheet v-else :name="name" @close="emit('close')" />
</template>
