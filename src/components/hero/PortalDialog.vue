<script setup lang="ts">
import AmbushDialog from '@/components/battle/AmbushDialog.vue'
import FightEnding from '@/components/battle/FightEnding.vue'
import type { Condition } from '@/services/hero/condition'
import type { Interruption } from '@/services/hero/interruption'
import NewsDialog from './NewsDialog.vue'

defineProps<{ interruption: Interruption; condition: Condition }>()
/** The answer couldn't be saved. The dialog must still make way for the board. */
const emit = defineEmits<{ unsaved: [] }>()
</script>

<template>
  <FightEnding
    v-if="interruption.type === 'ending'"
    :condition="condition"
    v-bind="interruption.ended"
    @unsaved="emit('unsaved')"
  />
  <NewsDialog
    v-else-if="interruption.type === 'news'"
    :condition="condition"
    :news="interruption.news"
    @unsaved="emit('unsaved')"
  />
  <AmbushDialog v-else :card="interruption.card" @unsaved="emit('unsaved')" />
</template>
