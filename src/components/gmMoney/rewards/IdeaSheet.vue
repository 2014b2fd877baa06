<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import IconDone from '~icons/ph/check-bold'
import IconAdd from '~icons/ph/plus-bold'
import ButtonPair from '@/components/gm/parts/ButtonPair.vue'
import ItemRow from '@/components/gm/parts/ItemRow.vue'
import { useSteps } from '@/components/gm/parts/lastStep'
import QuestTile from '@/components/gm/parts/QuestTile.vue'
import RowButton from '@/components/gm/parts/RowButton.vue'
import SheetHead from '@/components/gm/parts/SheetHead.vue'
import { useGmWords } from '@/components/gm/parts/words'
import AppSheet from '@/components/ui/AppSheet.vue'
import CalmButton from '@/components/ui/CalmButton.vue'
import { TREAT_IDEAS } from '@/content/treats'
import { eventIn } from '@/services/events'
import { archiveTreat, saveTreat } from '@/services/gm/stall'
import { allTreats } from '@/services/town/treats'
import { useFamilyStore } from '@/stores/family'
import { useGmStore } from '@/stores/gm'
import { useArchiveStep } from './archiving'

defineEmits<{ close: [] }>()

const { t } = useI18n()
const archiveStep = useArchiveStep()
const family = useFamilyStore()
const gm = useGmStore()
const steps = useSteps()
const words = useGmWords()

/** An idea that the family already has, under its own title, stands for that reward. */
const ideas = computed(() =>
  Object.entries(TREAT_IDEAS).map(([id, idea]) => {
    const title = t(`rewardIdeas.${id}`)
    const same = allTreats(family.state).filter((treat) => treat.title === title)
    const own = same.find(({ archived }) => !archived) ?? same[0]
    return {
      id,
      own,
      isOnSale: own?.archived === false,
      plan: { ...idea, title, stock: null, heroIds: null },
    }
  }),
)

function add({ own, plan }: (typeof ideas.value)[number]): void {
  if (own)
    void steps.take(archiveTreat, { treatId: own.treatId, archived: false }, () => archiveStep(own, false))
  else
    void steps.take(saveTreat, { plan }, ({ events }) => ({
      text: t('gmRewards.did.added', plan),
      undo: () => gm.act(archiveTreat, { treatId: eventIn(events, 'saved')?.id ?? '', archived: true }),
    }))
}

function factsOf({ price, perWeek }: { price: number; perWeek: number | null }): string {
  return [words.gold(price), ...(perWeek ? [t('gmRewards.aWeek', perWeek)] : [])].join(' · ')
}
</script>

<template>
  <AppSheet :label="t('gmRewards.ideas.title')" @close="$emit('close')">
    <div class="stack">
      <SheetHead :title="t('gmRewards.ideas.title')" />
      <p class="soft">{{ t('gmRewards.ideas.text') }}</p>
      <ul>
        <ItemRow v-for="idea in ideas" :key="idea.id" data-testid="idea-row" :title="idea.plan.title">
          <template #picture><QuestTile :picture="(idea.own ?? idea.plan).picture" /></template>
          <span>{{ factsOf(idea.own ?? idea.plan) }}</span>
          <template #actions>
            <RowButton
              class="add"
              :icon="idea.isOnSale ? IconDone : IconAdd"
              :tone="idea.isOnSale ? 'good' : 'accent'"
              :aria-disabled="idea.isOnSale"
              :aria-label="t(idea.isOnSale ? 'gmRewards.did.added' : 'gmRewards.ideas.addNamed', idea.plan)"
              @click="add(idea)"
            >
              {{ t(idea.isOnSale ? 'gmRewards.ideas.added' : 'gmRewards.ideas.add') }}
            </RowButton>
          </template>
        </ItemRow>
      </ul>
    </div>
    <template #footer>
      <ButtonPair data-one-tap>
        <CalmButton tone="primary" @click="$emit('close')">{{ t('gmRewards.ideas.done') }}</CalmButton>
      </ButtonPair>
    </template>
  </AppSheet>
</template>

<style scoped>
ul {
  margin-inline: calc(-1 * var(--s2));
}
button.add {
  min-width: 68px;
}
.add[aria-disabled='true'] {
  background: none;
  cursor: default;
}
</style>
