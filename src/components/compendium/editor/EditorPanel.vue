<template>
  <section class="panel">
    <div v-if="$slots.default" class="stack fields"><slot /></div>
    <div class="folds"><slot name="folds" /></div>
  </section>
</template>

<style scoped>
section.panel {
  padding: 0 var(--s3);
}
.fields {
  padding-block: var(--s3);
}
.fields + .folds > :deep(*) {
  border-top: 1px solid var(--line);
}
</style>
