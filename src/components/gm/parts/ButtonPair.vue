<template>
  <div class="button-pair"><slot /></div>
</template>

<style scoped>
.button-pair {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  gap: var(--s2);
}
.button-pair > :deep(button) {
  padding-inline: var(--s2);
}
</style>
