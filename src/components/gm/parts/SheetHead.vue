<script setup lang="ts">
defineProps<{ title: string; above?: string }>()
</script>

<template>
  <div class="sheet-head">
    <slot />
    <div class="typed">
      <p v-if="above" class="soft">{{ above }}</p>
      <h2 class="heading">{{ title }}</h2>
    </div>
  </div>
</template>

<style scoped>
.sheet-head {
  display: flex;
  align-items: center;
  gap: var(--s3);
  padding-right: 40px;
}
</style>
