<script setup lang="ts">
import { usePastList } from '@/components/gm/parts/history'
import PastListEnd from '@/components/gm/parts/PastListEnd.vue'
import RowList from '@/components/gm/parts/RowList.vue'
import { latestCasts } from '@/services/gm/castNotes'
import { useFamilyStore } from '@/stores/family'
import CastRow from './CastRow.vue'

const family = useFamilyStore()

const list = usePastList(
  (most) => latestCasts(family.state, most),
  ({ cast }) => cast.day,
)
</script>

<template>
  <RowList v-if="list.items.value.length > 0">
    <CastRow v-for="note in list.items.value" :key="note.cast.id" :note="note" data-testid="cast-row" />
  </RowList>
  <PastListEnd :list="list" />
</template>
