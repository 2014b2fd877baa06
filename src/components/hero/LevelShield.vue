<script setup lang="ts">
import { useI18n } from 'vue-i18n'

defineProps<{ level: number }>()

const { t } = useI18n()
</script>

<template>
  <span class="shield">
    <small>{{ t('stats.level') }}</small> <b>{{ level }}</b>
  </span>
</template>

<style scoped>
.shield {
  display: grid;
  flex: none;
  align-content: center;
  width: 3.8em;
  height: 4em;
  border-radius: 0.8em 0.8em 50% 50%;
  background: var(--sun);
  box-shadow:
    inset 0 3px 0 #fff9,
    inset 0 -4px 0 var(--sun-lip);
  color: var(--ink);
  line-height: 1;
  text-align: center;
}
small {
  font-size: 0.95em;
}
b {
  font-size: 2em;
  font-weight: 700;
}
</style>
