<script setup lang="ts">
/** A picture, a title and its small print, then buttons. With `onOpen`, all but the buttons is one. */
defineProps<{ title: string; onOpen?: () => void }>()
</script>

<template>
  <li class="item-row">
    <component :is="onOpen ? 'button' : 'div'" class="about" :type="onOpen && 'button'" @click="onOpen?.()">
      <slot name="picture" />
      <span class="words">
        <b class="typed">{{ title }}</b>
        <slot />
      </span>
    </component>
    <div v-if="$slots.actions" class="actions"><slot name="actions" /></div>
    <slot name="below" />
  </li>
</template>

<style scoped>
.item-row {
  container-type: inline-size;
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: center;
  padding: var(--s2);
}
.item-row + .item-row {
  border-top: 1px solid var(--line);
}
.about {
  display: flex;
  align-items: center;
  gap: 10px;
  min-height: var(--target);
  border-radius: var(--r-sm);
  text-align: start;
}
.words {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  flex: 1;
  justify-items: start;
  gap: 1px;
  color: var(--text-soft);
  font-size: var(--text-xs);
  line-height: 1.25;
  overflow-wrap: anywhere;
}
b {
  color: var(--text);
  font-size: 0.9375rem;
  font-weight: 500;
}
.actions {
  display: flex;
  gap: 2px;
  padding-left: 2px;
}
</style>
