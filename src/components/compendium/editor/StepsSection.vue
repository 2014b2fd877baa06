<script setup lang="ts">
import { computed, nextTick, useTemplateRef } from 'vue'
import { useI18n } from 'vue-i18n'
import IconAdd from '~icons/ph/plus-bold'
import CalmButton from '@/components/ui/CalmButton.vue'
import { LIMITS } from '@/model/terms'
import { blankChore, moved } from '@/services/compendium/draft'
import EditorPanel from './EditorPanel.vue'
import { useEditing } from './questDraft'
import StepRow from './StepRow.vue'

const { t } = useI18n()
const { draft, saved } = useEditing()
const list = useTemplateRef('list')

const chores = computed(() => draft.value.chores)
const isFull = computed(() => chores.value.length >= LIMITS.chores)

async function focusRow(index: number, control: string): Promise<void> {
  await nextTick()
  list.value?.children[index]?.querySelector<HTMLElement>(control)?.focus()
}

function goToStep(index: number): void {
  if (index === chores.value.length && !isFull.value) {
    chores.value.push(blankChore([...chores.value, ...(saved?.chores ?? [])]))
  }
  void focusRow(index, '[data-step-title]')
}

/** The focus goes to a button, not to a box, which would bring up a phone's keyboard. */
function remove(index: number): void {
  chores.value.splice(index, 1)
  void focusRow(Math.min(index, chores.value.length - 1), 'button')
}
</script>

<template>
  <EditorPanel>
    <div>
      <h2>{{ t('questEditor.steps') }}</h2>
      <p class="soft">{{ t(chores.length === 1 ? 'questEditor.stepsNote' : 'questEditor.minutesNote') }}</p>
    </div>
    <ol ref="list" class="stack">
      <StepRow
        v-for="(chore, index) in chores"
        :key="chore.id"
        :model-value="chore"
        :index="index"
        :count="chores.length"
        @move="draft.chores = moved(chores, index, $event)"
        @remove="remove(index)"
        @next="goToStep(index + 1)"
      />
    </ol>
    <p v-if="isFull" class="soft">{{ t('questEditor.mostSteps', { n: LIMITS.chores }) }}</p>
    <CalmButton v-else tone="tint" @click="goToStep(chores.length)">
      <IconAdd aria-hidden="true" />{{ t('questEditor.addStep') }}
    </CalmButton>
  </EditorPanel>
</template>

<style scoped>
h2 {
  font-weight: 500;
}
</style>
