<script setup lang="ts">
import { computed } from 'vue'
import ItemRow from '@/components/gm/parts/ItemRow.vue'
import QuestTile from '@/components/gm/parts/QuestTile.vue'
import type { CastNote } from '@/services/gm/castNotes'
import { useCastWords } from './castWords'

const { note } = defineProps<{ note: CastNote }>()

const words = useCastWords()
const effect = computed(() => words.effect(note))
</script>

<template>
  <ItemRow :title="words.title(note)">
    <template #picture><QuestTile :picture="note.power.picture" :hero-id="note.cast.heroId" /></template>
    <span>{{ words.when(note) }}</span>
    <span v-if="effect" class="typed">{{ effect }}</span>
    <q v-else-if="note.power.description" class="typed">{{ note.power.description }}</q>
    <slot />
    <template v-if="$slots.actions" #actions><slot name="actions" /></template>
  </ItemRow>
</template>
