<script setup lang="ts">
import { computed, reactive, ref, shallowRef } from 'vue'
import { useI18n } from 'vue-i18n'
import AppForm from '@/components/form/AppForm.vue'
import ChipField from '@/components/form/ChipField.vue'
import TextField from '@/components/form/TextField.vue'
import AmountFields from '@/components/gm/parts/AmountFields.vue'
import ButtonPair from '@/components/gm/parts/ButtonPair.vue'
import FoldButton from '@/components/gm/parts/FoldButton.vue'
import HeroBadge from '@/components/gm/parts/HeroBadge.vue'
import { useSteps } from '@/components/gm/parts/lastStep'
import RewardTags from '@/components/gm/parts/RewardTags.vue'
import SheetHead from '@/components/gm/parts/SheetHead.vue'
import { useGmWords } from '@/components/gm/parts/words'
import AppSheet from '@/components/ui/AppSheet.vue'
import CalmButton from '@/components/ui/CalmButton.vue'
import type { Hero } from '@/model/rows'
import { eventIn } from '@/services/events'
import { grant, type GrantInput, undoGrant } from '@/services/gm/grants'
import type { FieldProblem } from '@/services/problems'
import { balanceOf } from '@/services/town/purse'
import { NO_REWARD } from '@/services/quests/rewards'
import { useFamilyStore } from '@/stores/family'
import { useGmStore } from '@/stores/gm'
import GrantList from './GrantList.vue'

const { hero } = defineProps<{ hero: Hero }>()
const emit = defineEmits<{ close: [] }>()

const BONUSES = [2, 5, 10]

const { t } = useI18n()
const family = useFamilyStore()
const gm = useGmStore()
const steps = useSteps()
const words = useGmWords()

const draft = reactive<GrantInput>({ heroId: hero.id, direction: 'give', reward: NO_REWARD, reason: '' })
const problems = shallowRef<FieldProblem[]>([])
const showsPast = ref(false)

const directions = computed(() =>
  (['give', 'take'] as const).map((value) => ({ value, label: t(`grants.${value}`) })),
)

async function save(input: GrantInput): Promise<void> {
  const outcome = await steps.take(grant, input, ({ events }) => ({
    text: t(`grants.did.${input.direction}`, { name: hero.name, reward: words.reward(input.reward) }),
    undo: () => gm.act(undoGrant, { grantId: eventIn(events, 'saved')?.id ?? '' }),
  }))
  if (outcome?.ok) emit('close')
  else if (outcome) problems.value = outcome.refusal.problems
}

function giveBonus(gp: number): Promise<void> {
  const reason = draft.reason.trim() || t('grants.bonusReason')
  return save({ heroId: hero.id, direction: 'give', reward: { ...NO_REWARD, gp }, reason })
}
</script>

<template>
  <AppSheet :label="t('grants.open')" @close="emit('close')">
    <div class="stack">
      <SheetHead :title="t('grants.open')" :above="hero.name">
        <HeroBadge :hero-id="hero.id" :size="52" />
      </SheetHead>
      <RewardTags :reward="balanceOf(family.state, hero.id, family.today)" />
      <AppForm class="stack" :problems="problems" @submit="save({ ...draft })">
        <ChipField
          v-model="draft.direction"
          hide-label
          :label="t('grants.direction')"
          :options="directions"
        />
        <ButtonPair v-if="draft.direction === 'give'" data-one-tap>
          <CalmButton v-for="gp in BONUSES" :key="gp" tone="tint" @click="giveBonus(gp)">
            {{ t('grants.bonus', { gold: words.gold(gp) }) }}
          </CalmButton>
        </ButtonPair>
        <AmountFields v-model="draft.reward" />
        <TextField v-model="draft.reason" field="reason" :label="t('grants.reason')" />
        <CalmButton tone="primary" type="submit">{{ t(`grants.submit.${draft.direction}`) }}</CalmButton>
      </AppForm>
      <FoldButton v-model="showsPast" :label="t('grants.past')" />
      <GrantList v-if="showsPast" :hero="hero" />
    </div>
  </AppSheet>
</template>
