<script setup lang="ts">
import { computed, onMounted, useTemplateRef, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import { useDelve } from '../session'
import { useLines } from '@/components/play/lines'

/** A long sitting would otherwise grow the page without end. */
const MOST_LINES = 300

const { t } = useI18n()
const { transcript, assist } = useDelve()
const { text, isKnown, why } = useLines()

const rows = computed(() => {
  const first = Math.max(0, transcript.value.length - MOST_LINES)
  return transcript.value
    .slice(first)
    .flatMap((line, index) =>
      isKnown(line) ? { id: first + index, text: text(line), why: assist.value ? why(line) : null } : [],
    )
})

const log = useTemplateRef('log')
function showNewest(): void {
  if (log.value) log.value.scrollTop = log.value.scrollHeight
}
onMounted(showNewest)
watch(rows, showNewest, { flush: 'post' })
</script>

<template>
  <div
    ref="log"
    class="run-log night"
    role="log"
    aria-live="polite"
    :aria-label="t('depthsExplore.log')"
    tabindex="0"
    data-testid="run-log"
  >
    <b aria-hidden="true">{{ t('depthsExplore.log') }}</b>
    <p v-for="row in rows" :key="row.id" class="typed">
      {{ row.text }}
      <small v-if="row.why">{{ row.why }}</small>
    </p>
  </div>
</template>

<style scoped>
:where(.run-log) {
  min-height: 0;
  padding: 0 var(--s3) var(--s2);
  border-radius: var(--r-md);
  overflow-y: auto;
  font: 400 var(--text-sm) / 1.3 var(--font-body);
}
b {
  position: sticky;
  top: 0;
  display: block;
  margin-inline: calc(-1 * var(--s3));
  padding: 2px var(--s3);
  background: var(--night-3);
  color: var(--white);
  font-size: var(--text-xs);
  font-weight: 600;
}
p {
  padding-block: 2px;
  color: var(--on-night-soft);
}
p:last-child {
  color: var(--white);
  font-weight: 600;
}
small {
  display: block;
  margin-block: 2px;
  padding-left: var(--s2);
  border-left: 3px solid var(--sky);
  color: var(--sky-tint);
  font-size: var(--text-xs);
  font-weight: 400;
}
</style>
