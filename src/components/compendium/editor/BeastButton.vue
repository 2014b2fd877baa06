<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import IconCaret from '~icons/ph/caret-right-bold'
import BeastFigure from '@/components/art/BeastFigure.vue'
import { useBeasts } from '@/components/quest/beasts'
import BeastMakerSheet from '../beasts/BeastMakerSheet.vue'
import BeastPickerSheet from '../beasts/BeastPickerSheet.vue'
import { useEditing } from './questDraft'

const { t } = useI18n()
const beastOf = useBeasts()
const { draft, plan } = useEditing()

const sheet = ref<'picker' | 'maker' | null>(null)
const beast = computed(() => beastOf(plan.value.beastId))

function choose(beastId: string): void {
  draft.value.beastId = beastId
  sheet.value = null
}
</script>

<template>
  <div>
    <button type="button" @click="sheet = 'picker'">
      <span class="label">{{ t('questEditor.beast') }}</span>
      <span class="soft typed">{{ beast.name }}</span>
      <BeastFigure class="beast" :look="beast.look" />
      <IconCaret class="caret" aria-hidden="true" />
    </button>
    <BeastPickerSheet
      v-if="sheet === 'picker'"
      :chosen="plan.beastId"
      @pick="choose"
      @make="sheet = 'maker'"
      @close="sheet = null"
    />
    <BeastMakerSheet v-if="sheet === 'maker'" @saved="choose" @close="sheet = null" />
  </div>
</template>

<style scoped>
button {
  display: flex;
  align-items: center;
  gap: var(--s2);
  width: 100%;
  padding-block: var(--s1);
  border-radius: var(--r-sm);
  text-align: end;
}
.label {
  margin-inline-end: auto;
  font-weight: 500;
}
.beast {
  flex: none;
  width: 52px;
}
.caret {
  color: var(--accent);
  font-size: var(--text-sm);
}
</style>
