<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import ArtPicture from '@/components/art/ArtPicture.vue'
import { creatureKey } from '@/content/depths/wordKeys'
import CreatureFigure from '../../CreatureFigure.vue'
import PairBadge from '../../dice/PairBadge.vue'
import { useDelve } from '../../session'
import { useLines } from '@/components/play/lines'
import ReportChips from './ReportChips.vue'
import type { Report } from './reports'

const { reports } = defineProps<{ reports: Report[] }>()

const { t } = useI18n()
const { assist } = useDelve()
const { text, why } = useLines()

const turns = computed(() => reports.filter(({ title }) => title))
const notes = computed(() => reports.flatMap((report) => report.notes.map(text)).join(' '))
const whys = computed(
  () => new Set(assist.value ? reports.flatMap(({ rules }) => rules.flatMap((line) => why(line) ?? [])) : []),
)
</script>

<template>
  <div
    class="round-recap"
    role="group"
    :aria-label="t('depthsCombat.recap')"
    tabindex="0"
    data-testid="recap"
  >
    <p v-for="(report, at) in turns" :key="at" class="turn" :class="{ theirs: report.creature }">
      <span class="who">
        <CreatureFigure v-if="report.creature" :creature="report.creature" />
        <ArtPicture v-else-if="report.picture" :id="report.picture" />
      </span>
      <span class="visually-hidden">
        {{ report.creature ? t(`${creatureKey(report.creature)}.name`) : t('depthsCombat.report.you') }}
      </span>
      <PairBadge v-if="report.pair" :pair="report.pair" />
      <b>{{ report.title && text(report.title) }}</b>
      <ReportChips :report="report" />
    </p>
    <p v-if="notes" class="notes">{{ notes }}</p>
    <p v-for="each in whys" :key="each" class="why" data-testid="why">{{ each }}</p>
  </div>
</template>

<style scoped>
.round-recap {
  position: relative;
  display: grid;
  align-content: safe center;
  gap: 2px;
  border-radius: var(--r-sm);
  overflow-y: auto;
  color: var(--white);
  font-size: 0.875em;
  text-align: start;
}
.round-recap p {
  color: inherit;
  font: inherit;
}
.round-recap:not(:has(> :nth-child(3))) .turn {
  padding-block: 0.3em;
  font-size: 1.1em;
}
.turn {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: flex-end;
  gap: 0 0.3em;
  padding: 1px 0.3em;
  border-radius: var(--r-sm);
  background: var(--night-3);
  --die: 1.5em;
}
.theirs {
  background: #5c1747;
}
.who,
.who img {
  width: 1.55em;
}
b {
  margin-right: auto;
  font-weight: 600;
}
.round-recap :is(.notes, .why) {
  padding: 1px 0.4em;
  font-weight: 500;
}
.round-recap .why {
  display: var(--whys, block);
  border-left: 3px solid var(--sky);
  color: var(--sky-tint);
}
</style>
