<script setup lang="ts">
defineProps<{ notes: string[] }>()
defineEmits<{ pick: [note: string] }>()
</script>

<template>
  <div class="quick-notes">
    <slot />
    <button v-for="note in notes" :key="note" type="button" @click="$emit('pick', note)">
      <span>{{ note }}</span>
    </button>
  </div>
</template>

<style scoped>
.quick-notes {
  display: flex;
  gap: 6px;
  overflow-x: auto;
  scrollbar-width: none;
}
button {
  flex: none;
  min-height: var(--target);
  outline-offset: -3px;
}
span {
  padding: 10px var(--s3);
  border-radius: var(--r-pill);
  background: var(--accent-tint);
  color: var(--accent);
  font-size: var(--text-xs);
}
</style>
