<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import ChipField from '@/components/form/ChipField.vue'
import FormFold from '@/components/form/FormFold.vue'
import HeroBadge from '@/components/gm/parts/HeroBadge.vue'
import { SHARINGS } from '@/model/terms'
import { moved } from '@/services/compendium/draft'
import { useFamilyStore } from '@/stores/family'
import MoveButtons from './MoveButtons.vue'
import { useEditing } from './questDraft'

const { t } = useI18n()
const family = useFamilyStore()
const { draft } = useEditing()

const options = SHARINGS.map((value) => ({
  value,
  label: t(`compendium.sharings.${value}`),
  note: t(`questEditor.sharingNotes.${value}`),
}))
const nameOf = (heroId: string): string => family.state.hero.get(heroId)?.name ?? ''
</script>

<template>
  <FormFold :label="t('questEditor.sharing')" :summary="t(`compendium.sharings.${draft.sharing}`)">
    <ChipField v-model="draft.sharing" :label="t('questEditor.sharing')" :options="options" hide-label />
    <fieldset v-if="draft.sharing === 'turns'">
      <legend>{{ t('questEditor.turnOrder') }}</legend>
      <ol>
        <li v-for="(heroId, index) in draft.heroIds" :key="heroId">
          <span class="soft">{{ index + 1 }}</span>
          <HeroBadge :hero-id="heroId" :size="30" />
          <span class="typed name">{{ nameOf(heroId) }}</span>
          <MoveButtons
            :name="nameOf(heroId)"
            :index="index"
            :count="draft.heroIds.length"
            @move="draft.heroIds = moved(draft.heroIds, index, $event)"
          />
        </li>
      </ol>
    </fieldset>
  </FormFold>
</template>

<style scoped>
legend {
  padding: 0;
  font-size: var(--text-sm);
  font-weight: 500;
}
li {
  display: flex;
  align-items: center;
  gap: var(--s2);
}
.name {
  flex: 1;
}
</style>
