<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import EditorColumns from '@/components/compendium/editor/EditorColumns.vue'
import EditorPanel from '@/components/compendium/editor/EditorPanel.vue'
import NamedPicture from '@/components/compendium/editor/NamedPicture.vue'
import HeroChips from '@/components/compendium/HeroChips.vue'
import TextField from '@/components/form/TextField.vue'
import EffectFields from './EffectFields.vue'
import { usePowerEditing } from './powerEditor'
import PowerWarnings from './PowerWarnings.vue'
import PriceFields from './PriceFields.vue'
import RankFold from './RankFold.vue'

const { t } = useI18n()
const { draft, plan } = usePowerEditing()
</script>

<template>
  <EditorColumns>
    <div class="stack">
      <EditorPanel>
        <NamedPicture v-model="draft.picture" :first="['magic', 'fun', 'treats']">
          <TextField
            v-model="draft.name"
            field="name"
            :label="t('powerEditor.name')"
            :placeholder="t('powerEditor.nameExample')"
            enterkeyhint="done"
          />
        </NamedPicture>
        <TextField
          v-model="draft.description"
          field="description"
          :label="t('powerEditor.description')"
          :hint="t('powerEditor.descriptionNote')"
          :rows="2"
        />
      </EditorPanel>
      <EditorPanel><EffectFields /></EditorPanel>
    </div>
    <div class="stack">
      <EditorPanel>
        <PriceFields />
        <template #folds><RankFold /></template>
      </EditorPanel>
      <EditorPanel>
        <HeroChips v-model="draft.heroIds" :label="t('questEditor.who')" />
        <PowerWarnings :plan="plan" only="heroes" />
      </EditorPanel>
    </div>
  </EditorColumns>
</template>
