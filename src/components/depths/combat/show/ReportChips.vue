<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import ArtPicture from '@/components/art/ArtPicture.vue'
import { useLines } from '@/components/play/lines'
import type { Report } from './reports'

defineProps<{ report: Report }>()

const { t } = useI18n()
const { text } = useLines()
</script>

<template>
  <span v-for="(block, at) in report.blocks" :key="at" class="chip block">
    <ArtPicture id="shield" />{{ text(block) }}
  </span>
  <span v-if="report.dealt !== null" class="chip dealt">
    <ArtPicture id="collision" />{{ report.dealt }}
    <span class="visually-hidden">{{ t('depthsCombat.damage') }}</span>
  </span>
  <span v-if="report.taken || report.isBlocked" class="chip taken">
    <ArtPicture id="red-heart" />{{ report.taken ? `−${report.taken}` : t('depthsCombat.report.unhurt') }}
    <span v-if="report.taken" class="visually-hidden">{{ t('depthsCombat.stamina') }}</span>
  </span>
  <span v-if="report.healed" class="chip healed">
    <ArtPicture id="red-heart" />{{ `+${report.healed}` }}
    <span class="visually-hidden">{{ t('depthsCombat.stamina') }}</span>
  </span>
</template>

<style scoped>
.chip {
  position: relative;
  display: inline-flex;
  align-items: center;
  gap: 0.2em;
  padding: 0.1em 0.5em 0.1em 0.3em;
  border-radius: var(--r-pill);
  background: var(--sun-tint);
  color: var(--ink);
  white-space: nowrap;
}
img {
  width: 1.1em;
}
.block {
  background: var(--sky-tint);
  font-size: 0.88em;
  font-weight: 500;
}
.taken {
  background: var(--berry-tint);
}
.healed {
  background: var(--leaf-tint);
}
</style>
