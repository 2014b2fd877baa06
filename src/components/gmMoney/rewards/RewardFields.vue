<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import EditorColumns from '@/components/compendium/editor/EditorColumns.vue'
import EditorPanel from '@/components/compendium/editor/EditorPanel.vue'
import NamedPicture from '@/components/compendium/editor/NamedPicture.vue'
import HeroChips from '@/components/compendium/HeroChips.vue'
import NumberField from '@/components/form/NumberField.vue'
import StepperField from '@/components/form/StepperField.vue'
import SwitchField from '@/components/form/SwitchField.vue'
import TextField from '@/components/form/TextField.vue'
import { LIMITS } from '@/model/terms'
import type { TreatDraft } from '@/services/town/treatDraft'
import EarningHint from './EarningHint.vue'

const draft = defineModel<TreatDraft>({ required: true })

const { t } = useI18n()
const label = (name: string): string => t(`gmRewards.fields.${name}`)
</script>

<template>
  <EditorColumns>
    <EditorPanel>
      <NamedPicture v-model="draft.picture" :first="['treats', 'fun']"
        ><TextField
          v-model="draft.title"
          field="title"
          :label="label('title')"
          :placeholder="label('example')"
      /></NamedPicture>
      <NumberField v-model="draft.price" field="price" :label="label('price')" />
      <EarningHint :price="draft.price" :hero-ids="draft.isForAll ? null : draft.heroIds" />
    </EditorPanel>
    <EditorPanel>
      <SwitchField v-model="draft.isForAll" :label="label('isForAll')" />
      <HeroChips v-if="!draft.isForAll" v-model="draft.heroIds" :label="label('heroes')" />
      <SwitchField v-model="draft.hasLimit" :label="label('hasLimit')" :hint="label('hasLimitHint')" />
      <StepperField
        v-if="draft.hasLimit"
        v-model="draft.perWeek"
        field="perWeek"
        :label="label('perWeek')"
        :max="LIMITS.perWeek"
      />
      <SwitchField v-model="draft.hasStock" :label="label('hasStock')" :hint="label('hasStockHint')" />
      <StepperField
        v-if="draft.hasStock"
        v-model="draft.stock"
        field="stock"
        :label="label('stock')"
        :max="LIMITS.count"
      />
    </EditorPanel>
  </EditorColumns>
</template>
