<template>
  <ul class="row-list">
    <slot />
  </ul>
</template>

<style scoped>
.row-list {
  border-radius: var(--r-md);
  background: var(--surface);
  box-shadow: var(--shadow-card);
}
</style>
