<script setup lang="ts">
defineProps<{ heroId: string }>()
</script>

<template>
  <span hidden />
</template>
