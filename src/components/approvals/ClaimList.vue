<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import IconRivals from '~icons/ph/scales-fill'
import RowList from '@/components/gm/parts/RowList.vue'
import StateMark from '@/components/gm/parts/StateMark.vue'
import type { ClaimQueue } from '@/services/gm/claimQueue'
import ClaimRow from './ClaimRow.vue'

defineProps<{ queue: ClaimQueue }>()
defineEmits<{ open: [claimId: string] }>()

const { t } = useI18n()
</script>

<template>
  <section v-for="{ key, views } in queue.contests" :key="key" class="contest" data-testid="contest">
    <StateMark class="why" :icon="IconRivals" tone="warn">{{ t('approvals.contest') }}</StateMark>
    <ul data-one-tap>
      <ClaimRow
        v-for="view in views"
        :key="view.claim.id"
        :view="view"
        beside-rivals
        @open="$emit('open', view.claim.id)"
      />
    </ul>
  </section>
  <RowList v-if="queue.singles.length" data-one-tap>
    <TransitionGroup>
      <ClaimRow
        v-for="view in queue.singles"
        :key="view.claim.id"
        class="single"
        :view="view"
        @open="$emit('open', view.claim.id)"
      />
    </TransitionGroup>
  </RowList>
</template>

<style scoped>
/* A tap paints the list again, but not the rows that are out of sight. */
.single {
  content-visibility: auto;
  contain-intrinsic-height: auto 54px;
}
.v-leave-active {
  opacity: 0;
  pointer-events: none;
  transition: opacity 300ms;
}
.contest {
  padding: var(--s1);
  border-radius: var(--r-md);
  background: var(--warn-tint);
}
.why {
  padding: var(--s1) var(--s2) 0;
}
.contest ul {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: var(--s1);
  margin-top: var(--s1);
}
.contest ul > li.item-row {
  grid-template-columns: minmax(0, 1fr);
  align-content: space-between;
  border: 0;
  border-radius: 14px;
  background: var(--surface);
}
.contest :deep(.actions) {
  order: 1;
  padding: var(--s2) 0 0;
}
.contest :deep(.actions > *) {
  flex: 1;
}
</style>
