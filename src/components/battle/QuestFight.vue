<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { useBeasts } from '@/components/quest/beasts'
import type { Fight } from '@/model/rows'
import { isNewlyEdited } from '@/services/battle/fight'
import { grudgesOf } from '@/services/battle/grudges'
import type { Condition } from '@/services/hero/condition'
import type { Card } from '@/services/quests/board'
import { checklistOf, choresLeft } from '@/services/quests/checklist'
import { useFamilyStore } from '@/stores/family'
import BattleField from './BattleField.vue'
import StepPanel from './StepPanel.vue'

/** A quest on the battle field. Other props and listeners go to the field. */
const { condition, card } = defineProps<{ condition: Condition; fight: Fight; card: Card; isWon: boolean }>()
const emit = defineEmits<{ tick: [tick: { choreId: string; ticked: boolean }]; finish: []; leave: [] }>()

const { t } = useI18n()
const beastOf = useBeasts()
const family = useFamilyStore()

const checklist = computed(() => checklistOf(family.state, card, condition.hero.id, family.today))
const steps = computed(() =>
  checklist.value.map(({ chore: { id, picture }, tickedBy }) => ({
    id,
    picture,
    isDone: tickedBy.length > 0,
  })),
)
const grudges = computed(() => grudgesOf(family.state, condition.hero.id, card.quest))
</script>

<template>
  <BattleField
    :condition="condition"
    :fight="fight"
    :beast="beastOf(card.quest.beastId)"
    :steps="steps"
    :left="t('battle.left', choresLeft(checklist))"
    :grudges="grudges"
    :is-on="!!condition.battle"
    :is-won="isWon"
    :note="isNewlyEdited(family.state, condition) ? t('battle.edited') : undefined"
  >
    <StepPanel
      class="panel"
      :card="card"
      :checklist="checklist"
      :is-on="!!condition.battle"
      @tick="emit('tick', $event)"
      @finish="emit('finish')"
      @leave="emit('leave')"
    />
  </BattleField>
</template>
