<script setup lang="ts">
const { tone = 'plain', type = 'button' } = defineProps<{
  tone?: 'plain' | 'primary' | 'good' | 'tint' | 'quiet' | 'danger'
  type?: 'button' | 'submit'
}>()
</script>

<template>
  <button class="calm-button" :class="tone" :type="type"><slot /></button>
</template>

<style scoped>
.calm-button {
  display: inline-flex;
  align-items: center;
  justify-content: center;
  gap: var(--s2);
  min-width: var(--target);
  min-height: var(--target);
  padding: var(--s1) var(--s4);
  border: 1px solid transparent;
  border-radius: 14px;
  font-weight: 500;
  line-height: 1.15;
  transition: scale var(--t-press);
}
.calm-button:active {
  scale: 0.97;
}
.calm-button:disabled {
  opacity: 0.5;
  cursor: default;
}
.plain {
  border-color: var(--control-line);
  background: var(--surface);
}
.primary {
  background: var(--accent);
  color: var(--surface);
}
.good {
  background: var(--good);
  color: var(--surface);
}
.tint {
  background: var(--accent-tint);
  color: var(--accent);
}
.quiet {
  padding-inline: var(--s3);
  color: var(--accent);
}
.danger {
  background: var(--bad-tint);
  color: var(--bad);
}
</style>
