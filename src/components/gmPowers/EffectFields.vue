<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import ChipField from '@/components/form/ChipField.vue'
import SelectField from '@/components/form/SelectField.vue'
import SwitchField from '@/components/form/SwitchField.vue'
import { BOARD_EFFECTS } from '@/model/terms'
import { BATTLE_EFFECT_IDS, battleEffectOf } from '@/services/battle/BattleEffects'
import { usePowerEditing } from './powerEditor'
import PowerWarnings from './PowerWarnings.vue'
import { boardEffectOf } from './powerWords'

const { t } = useI18n()
const { draft, plan } = usePowerEditing()

/** An effect that a later version saved stays on offer, so that editing the rest doesn't lose it. */
function optionsOf(
  ids: readonly string[],
  saved: string,
  keyOf: (id: string) => string,
): Record<'value' | 'label', string>[] {
  const options = ids.map((value) => ({ value, label: t(keyOf(value)) }))
  return ids.includes(saved) ? options : [...options, { value: saved, label: t('powerEditor.unknownEffect') }]
}

const realms = (['life', 'game'] as const).map((value) => ({
  value,
  label: t(`powerEditor.realms.${value}`),
}))
const inBattle = optionsOf(BATTLE_EFFECT_IDS, draft.value.battleEffect, (id) => `effects.${id}.label`)
const onBoard = optionsOf(BOARD_EFFECTS, draft.value.boardEffect, (id) => `powerEditor.board.${id}`)

const note = computed((): string => {
  const { realm, battleEffect, boardEffect } = draft.value
  const id = realm === 'game' ? battleEffectOf(battleEffect) : boardEffectOf(boardEffect)
  return t(`powerEditor.notes.${id ?? 'unknown'}`)
})
</script>

<template>
  <ChipField v-model="draft.realm" :label="t('powerEditor.realm')" :options="realms" />
  <SelectField
    v-if="draft.realm === 'game'"
    v-model="draft.battleEffect"
    field="battleEffect"
    :label="t('powerEditor.inBattle')"
    :hint="note"
    :options="inBattle"
  />
  <template v-else>
    <SelectField
      v-model="draft.boardEffect"
      field="boardEffect"
      :label="t('powerEditor.onBoard')"
      :hint="note"
      :options="onBoard"
    />
    <PowerWarnings :plan="plan" only="setting" />
    <SwitchField
      v-if="draft.boardEffect === 'none'"
      v-model="draft.offersDayOff"
      :label="t('powerEditor.dayOff')"
      :hint="t('powerEditor.dayOffNote')"
    />
  </template>
</template>
