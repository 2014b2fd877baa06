<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import IconUndo from '~icons/ph/arrow-counter-clockwise-bold'
import IconSwap from '~icons/ph/arrows-left-right-bold'
import IconCheck from '~icons/ph/check-bold'
import IconExcuse from '~icons/ph/hand-heart-bold'
import ItemRow from '@/components/gm/parts/ItemRow.vue'
import { useSteps } from '@/components/gm/parts/lastStep'
import QuestTile from '@/components/gm/parts/QuestTile.vue'
import RowButton from '@/components/gm/parts/RowButton.vue'
import { useGmWords } from '@/components/gm/parts/words'
import CalmButton from '@/components/ui/CalmButton.vue'
import { swapTurn } from '@/services/gm/catchUp'
import type { Task } from '@/services/gm/heroDay'
import { useGmStore } from '@/stores/gm'
import { useSettling } from './settling'
import TaskMark from './TaskMark.vue'

const { task } = defineProps<{ task: Task }>()

const { t } = useI18n()
const gm = useGmStore()
const steps = useSteps()
const settling = useSettling(steps)
const words = useGmWords()

const what = computed(() => t('glance.what', { title: task.quest.title, name: words.hero(task.cell.heroId) }))

function giveTurnTo(heroId: string): void {
  const { occurrence, heroId: fromHeroId } = task.cell
  const text = t('glance.did.swapped', { title: task.quest.title, name: words.hero(heroId) })
  void steps.take(swapTurn, { occurrence, fromHeroId, heroId }, () => ({
    text,
    undo: () => gm.act(swapTurn, { occurrence, fromHeroId: heroId, heroId: fromHeroId }),
  }))
}
</script>

<template>
  <ItemRow data-testid="task-row" :data-state="task.state" :title="task.quest.title">
    <template #picture><QuestTile :picture="task.quest.picture" /></template>
    <TaskMark :task="task" />
    <template #actions>
      <RowButton v-if="task.can.excuse" :icon="IconExcuse" @click="settling.excuse([task.cell], what)">
        {{ t('glance.excuse') }}
      </RowButton>
      <RowButton
        v-if="task.can.markDone"
        :icon="IconCheck"
        tone="good"
        @click="settling.markDone([task.cell], what)"
      >
        {{ t(task.state === 'waiting' ? 'glance.approve' : 'glance.markDone') }}
      </RowButton>
      <RowButton
        v-if="task.can.undo"
        :icon="IconUndo"
        @click="settling.undo(task.cell, task.claim?.id, what)"
        >{{ t('app.undo') }}</RowButton
      >
    </template>
    <template v-if="task.swapTo.length" #below>
      <div class="swaps">
        <IconSwap aria-hidden="true" />{{ t('glance.swapTo') }}
        <CalmButton
          v-for="heroId in task.swapTo"
          :key="heroId"
          tone="quiet"
          :aria-label="t('glance.swap', { name: words.hero(heroId) })"
          @click="giveTurnTo(heroId)"
          ><span class="typed">{{ words.hero(heroId) }}</span>
        </CalmButton>
      </div>
    </template>
  </ItemRow>
</template>

<style scoped>
.swaps {
  display: flex;
  flex-wrap: wrap;
  grid-column: 1 / -1;
  align-items: center;
  margin: 0 0 calc(-1 * var(--s2)) var(--s1);
  color: var(--text-soft);
  font-size: var(--text-xs);
}
.swaps svg {
  margin-right: var(--s1);
}
.swaps button {
  padding-inline: var(--s2);
  text-align: start;
}
</style>
