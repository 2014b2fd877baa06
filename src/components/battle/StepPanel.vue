<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import BackButton from '@/components/play/BackButton.vue'
import RewardChips from '@/components/play/RewardChips.vue'
import SpeakButton from '@/components/play/SpeakButton.vue'
import ChoreList from '@/components/quest/ChoreList.vue'
import PlayButton from '@/components/ui/PlayButton.vue'
import type { Card } from '@/services/quests/board'
import type { ChecklistItem } from '@/services/quests/checklist'

const { card, checklist } = defineProps<{ card: Card; checklist: ChecklistItem[]; isOn: boolean }>()
const emit = defineEmits<{ tick: [tick: { choreId: string; ticked: boolean }]; finish: []; leave: [] }>()

const { t } = useI18n()
const next = computed(() => checklist.find(({ tickedBy }) => !tickedBy.length)?.chore)
</script>

<template>
  <section class="step-panel night">
    <header>
      <BackButton class="back" :label="t('play.toQuests')" @click="emit('leave')" />
      <h2 class="typed">{{ card.quest.title }}</h2>
      <RewardChips class="reward" :reward="card.reward" :only="['xp', 'gp']" />
      <SpeakButton
        class="speak"
        :text="next ? t('battle.sayNext', { step: next.title }) : t('battle.finish')"
      />
    </header>
    <ChoreList class="steps" :checklist="checklist" leading @tick="emit('tick', $event)" />
    <PlayButton
      v-if="isOn && !next"
      class="finish"
      tone="action"
      picture="crossed-swords"
      @click="emit('finish')"
    >
      {{ t('battle.finish') }}
    </PlayButton>
  </section>
</template>

<style scoped>
.step-panel {
  display: flex;
  flex-direction: column;
  min-height: 0;
  border-radius: var(--r-xl);
  overflow: hidden;
  --chip: transparent;
}
header {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) auto;
  align-items: center;
  padding-inline: var(--s1);
}
h2 {
  display: -webkit-box;
  align-self: end;
  margin-top: 0.3em;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}
.reward {
  align-self: start;
  margin-left: -0.3em;
  font-size: 0.75em;
}
.back {
  grid-area: 1 / 1 / 3;
}
.speak {
  grid-area: 1 / 3 / 3;
}
.steps {
  padding: 6px var(--s3) var(--s4);
  overflow-y: auto;
}
.finish {
  flex: none;
  margin: var(--s1) var(--s3) var(--s4);
}
</style>
