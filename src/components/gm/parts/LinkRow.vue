<script setup lang="ts">
import IconOn from '~icons/ph/caret-right-bold'
import ItemRow from './ItemRow.vue'
import QuestTile from './QuestTile.vue'

/** A row of a `RowList` that leads to another page. */
defineProps<{ title: string; picture: string }>()
defineEmits<{ open: [] }>()
</script>

<template>
  <ItemRow :title="title" @open="$emit('open')">
    <template #picture>
      <QuestTile :picture="picture" />
      <IconOn class="on" aria-hidden="true" />
    </template>
    <slot />
  </ItemRow>
</template>

<style scoped>
.on {
  order: 1;
  margin-inline: var(--s1);
  color: var(--accent);
}
</style>
