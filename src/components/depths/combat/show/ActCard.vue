<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import ArtPicture from '@/components/art/ArtPicture.vue'
import { creatureKey } from '@/content/depths/wordKeys'
import DieFace from '../../dice/DieFace.vue'
import { useLines } from '@/components/play/lines'
import { DICE } from '../words'
import type { Frame } from './frames'
import ReportChips from './ReportChips.vue'
import type { Report } from './reports'

/** One side's turn as it happens. The log reads it aloud, so this is only for the eye. */
const { report, dice } = defineProps<{ report: Report; dice?: Frame['dice'] }>()

const { t } = useI18n()
const { text } = useLines()
const pair = computed(() => dice?.pair ?? report.pair)
</script>

<template>
  <div class="act-card" :class="{ theirs: report.who !== 'delver' }" aria-hidden="true" data-testid="act">
    <template v-if="pair">
      <span v-for="(kind, at) in DICE" :key="`${kind} ${pair[at]}`" class="die">
        <DieFace :kind="kind" :face="pair[at] ?? 1" :is-rolling="dice?.isRolling" />
      </span>
    </template>
    <ArtPicture v-else-if="report.title" :id="report.picture ?? 'dizzy'" class="die" />
    <div class="words">
      <small v-if="report.title">
        {{ report.creature ? t(`${creatureKey(report.creature)}.name`) : t('depthsCombat.report.you') }}
      </small>
      <template v-if="!dice">
        <b>{{ report.title ? text(report.title) : report.notes.slice(0, 1).map(text).join() }}</b>
        <span class="chips"><ReportChips :report="report" /></span>
      </template>
    </div>
  </div>
</template>

<style scoped>
.act-card {
  display: flex;
  align-items: center;
  gap: 0.35em;
  padding-inline: 0.5em;
  border-radius: var(--r-md);
  overflow: hidden;
  background: var(--night-3);
}
.theirs {
  background: #5c1747;
}
.die {
  flex: none;
  width: 3.9em;
  animation: pop 200ms var(--ease-pop);
}
.words {
  display: grid;
  gap: 0.15em;
  margin-left: 0.3em;
}
small {
  color: var(--on-night-soft);
  font-size: 0.9em;
}
b {
  font-size: 1.2em;
  font-weight: 600;
}
.chips {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.2em;
}
@keyframes pop {
  from {
    scale: 0.7;
  }
}
</style>
