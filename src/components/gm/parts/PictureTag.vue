<script setup lang="ts">
import ArtPicture from '@/components/art/ArtPicture.vue'

defineProps<{ picture: string; bad?: boolean }>()
</script>

<template>
  <span class="picture-tag" :class="{ bad }"><ArtPicture :id="picture" :size="18" /><slot /></span>
</template>

<style scoped>
.picture-tag {
  display: inline-flex;
  align-items: center;
  gap: var(--s1);
  padding: 5px 9px 5px 6px;
  border-radius: var(--r-pill);
  background: var(--bg);
  font-size: var(--text-xs);
}
.bad {
  background: var(--bad-tint);
  color: var(--bad);
  font-weight: 500;
}
</style>
