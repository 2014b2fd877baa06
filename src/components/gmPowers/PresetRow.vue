<script setup lang="ts">
import IconOwned from '~icons/ph/check-circle-fill'
import { useOwnersText } from '@/components/compendium/library/ownersText'
import PickButton from '@/components/compendium/library/PickButton.vue'
import ItemRow from '@/components/gm/parts/ItemRow.vue'
import QuestTile from '@/components/gm/parts/QuestTile.vue'
import StateMark from '@/components/gm/parts/StateMark.vue'
import type { PresetEntry } from '@/services/compendium/powerLibrary'
import PowerWarnings from './PowerWarnings.vue'
import { usePowerWords } from './powerWords'

defineProps<{ entry: PresetEntry; isPicked: boolean }>()
defineEmits<{ toggle: [] }>()

const ownersText = useOwnersText()
const words = usePowerWords()
</script>

<template>
  <ItemRow :title="entry.plan.name" class="preset" data-testid="preset-row">
    <template #picture><QuestTile :picture="entry.plan.picture" /></template>
    <span class="typed">{{ words.gist(entry.plan) }}</span>
    <span>{{ words.price(entry.plan) }}</span>
    <StateMark v-if="entry.owned" :icon="IconOwned" tone="good">{{ ownersText(entry) }}</StateMark>
    <template v-if="entry.canAdd" #actions>
      <PickButton class="pick" :title="entry.plan.name" :is-picked="isPicked" @click="$emit('toggle')" />
    </template>
    <template v-if="isPicked" #below>
      <PowerWarnings class="below" :plan="{ ...entry.plan, heroIds: entry.newcomers }" />
    </template>
  </ItemRow>
</template>

<style scoped>
.preset {
  position: relative;
}
/* The whole row is the target. A button that shrank when pressed would take its target with it. */
.preset .pick:active {
  scale: none;
}
.pick::after {
  position: absolute;
  inset: 0;
  content: '';
}
.below {
  position: relative;
  grid-column: 1 / -1;
  margin-top: var(--s2);
}
</style>
