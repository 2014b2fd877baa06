<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import HeroAvatar from '@/components/hero/HeroAvatar.vue'
import { useTravel } from '@/components/hero/travel'
import PlayDialog from '@/components/play/PlayDialog.vue'
import PlayButton from '@/components/ui/PlayButton.vue'
import type { Power } from '@/model/rows'
import type { Condition } from '@/services/hero/condition'
import { boardEffectOf, picksQuest, type QuestPick } from '@/services/powers/PowerBoardEffects'
import type { Told } from './casting'
import QuestPicker from './QuestPicker.vue'
import SpellPrice from './SpellPrice.vue'
import type { WordedSpell } from './spells'
import SpellSigil from './SpellSigil.vue'

/** The steps of a cast: the quest picker or a question, and then what it did. */
const { asked } = defineProps<{
  condition: Condition
  asked?: WordedSpell | undefined
  told?: Told | undefined
}>()
const emit = defineEmits<{ cast: [power: Power, pick?: QuestPick]; close: [] }>()

const { t } = useI18n()
const travel = useTravel()

const effect = computed(() => asked && boardEffectOf(asked.power))
</script>

<template>
  <PlayDialog
    v-if="told"
    data-testid="cast-done"
    hue="sun"
    :title="t('spells.done', { name: told.power.name })"
    :text="told.text"
    @dismiss="emit('close')"
  >
    <template #art>
      <HeroAvatar :hero="condition.hero" pose="cheer" />
      <SpellSigil class="beside" :picture="told.power.picture" lit />
    </template>
    <template #buttons>
      <PlayButton v-if="condition.battle" tone="action" picture="crossed-swords" @click="travel('battle')">
        {{ t('sheet.toFight') }}
      </PlayButton>
      <PlayButton :tone="condition.battle ? 'paper' : 'action'" @click="emit('close')">
        {{ t('play.hooray') }}
      </PlayButton>
    </template>
  </PlayDialog>
  <QuestPicker
    v-else-if="asked && picksQuest(effect)"
    :spell="asked"
    :effect="effect"
    @pick="emit('cast', asked.power, $event)"
    @close="emit('close')"
  />
  <PlayDialog
    v-else-if="asked"
    :title="t('spells.ask', { name: asked.power.name })"
    :text="asked.does"
    :spoken="t('spells.sayPrice', { cost: asked.cost, often: t(`spells.often.${asked.frequency}`) })"
    @dismiss="emit('close')"
  >
    <template #art><SpellSigil class="sigil" :picture="asked.power.picture" lit /></template>
    <SpellPrice :spell="asked" />
    <template #buttons>
      <PlayButton @click="emit('close')">{{ t('spells.notNow') }}</PlayButton>
      <PlayButton tone="action" picture="crystal-ball" @click="emit('cast', asked.power)">
        {{ t('spells.yes') }}
      </PlayButton>
    </template>
  </PlayDialog>
</template>

<style scoped>
.sigil {
  align-self: center;
}
.play-dialog .beside {
  width: calc(var(--art) * 0.52);
}
</style>
