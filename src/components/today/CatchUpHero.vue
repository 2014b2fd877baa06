<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import ArtPicture from '@/components/art/ArtPicture.vue'
import HeroBadge from '@/components/gm/parts/HeroBadge.vue'
import CalmButton from '@/components/ui/CalmButton.vue'
import { useFormats } from '@/components/ui/format'
import type { Hero } from '@/model/rows'
import type { Day } from '@/model/terms'
import type { CatchUpGrid } from '@/services/gm/catchUp'
import { breaksStreak, cellsOf, type GridCell, isUnsettled } from '@/services/gm/catchUpWeek'
import CatchUpCell from './CatchUpCell.vue'
import type { Picks } from './picks'

const { grid } = defineProps<{ hero: Hero; grid: CatchUpGrid; picks: Picks }>()

const { t } = useI18n()
const formats = useFormats()

const missed = computed(() => cellsOf(grid).filter(breaksStreak))
const unsettledOn = (day: Day): GridCell[] =>
  cellsOf(grid).filter((cell) => cell.day === day && isUnsettled(cell))
</script>

<template>
  <section class="grid" data-testid="catch-up-grid" :aria-label="hero.name">
    <div class="pinned">
      <div class="who">
        <HeroBadge :hero-id="hero.id" :size="40" />
        <div>
          <h2 class="heading typed">{{ hero.name }}</h2>
          <p class="soft">
            {{ t(grid.rows.length ? 'catchUp.missed' : 'catchUp.nothingDue', missed.length) }}
          </p>
        </div>
        <CalmButton v-if="missed.length" tone="quiet" @click="picks.toggle(missed)">
          {{ t(picks.hasAll(missed) ? 'catchUp.unpick' : 'catchUp.pickMissed') }}
        </CalmButton>
      </div>
      <div v-if="grid.rows.length" class="week days">
        <button
          v-for="{ day, away } in grid.days"
          :key="day"
          type="button"
          :disabled="unsettledOn(day).length === 0"
          :aria-pressed="picks.hasAll(unsettledOn(day))"
          @click="picks.toggle(unsettledOn(day))"
        >
          <span>{{ away ? t('catchUp.away') : formats.day(day, { weekday: 'short' }) }}</span>
          <b>{{ formats.day(day, { day: 'numeric' }) }}</b>
        </button>
      </div>
    </div>
    <div v-for="{ quest, cells } in grid.rows" :key="quest.questId" class="week">
      <h3>
        <ArtPicture :id="quest.picture" :size="22" /><span class="typed">{{ quest.title }}</span>
      </h3>
      <template v-for="(cell, column) in cells" :key="column">
        <CatchUpCell v-if="cell" :cell="cell" :picked="picks.has(cell)" @pick="picks.toggle([cell])" />
        <span v-else class="blank" />
      </template>
    </div>
  </section>
</template>

<style scoped>
.grid {
  padding-bottom: var(--s2);
  border-radius: var(--r-md);
  background: var(--surface);
  box-shadow: var(--shadow-card);
}
.who {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) auto;
  align-items: center;
  gap: var(--s2);
  padding: var(--s2) var(--s1) 0 var(--s3);
  font-size: var(--text-sm);
}
.week {
  display: grid;
  grid-template-columns: repeat(7, minmax(0, 1fr));
  align-items: center;
  padding-bottom: var(--s1);
}
.pinned {
  position: sticky;
  z-index: 1;
  top: 0;
  border-radius: var(--r-md) var(--r-md) 0 0;
  background: var(--surface);
}
.pinned:only-child {
  border-radius: inherit;
}
h2 {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.days {
  padding: 0;
  border-bottom: 1px solid var(--line);
}
.days button {
  display: grid;
  align-content: center;
  min-height: var(--target);
  border-radius: var(--r-sm);
  color: var(--accent);
  font-size: var(--text-xs);
  line-height: 1.2;
  outline-offset: -2px;
}
.days button:disabled {
  color: var(--text-soft);
  cursor: default;
}
.days [aria-pressed='true'] {
  background: var(--accent-tint);
}
h3 {
  display: flex;
  grid-column: 1 / -1;
  align-items: center;
  gap: var(--s2);
  padding: var(--s2) var(--s3) var(--s1);
  font-size: var(--text-sm);
  font-weight: 500;
}
.blank {
  justify-self: center;
  width: 4px;
  height: 4px;
  border-radius: 50%;
  background: var(--line);
}
/* On a phone held sideways it would cover the squares. */
@media (max-height: 480px) {
  .pinned {
    position: static;
  }
}
@media (min-width: 700px) {
  .week {
    grid-template-columns: minmax(0, 3fr) repeat(7, minmax(0, 1fr));
    padding: var(--s1) var(--s2) 0 0;
  }
  h3 {
    grid-column: auto;
  }
  .days button:first-child {
    grid-column: 2;
  }
}
</style>
