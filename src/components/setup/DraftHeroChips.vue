<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import HeroHead from '@/components/art/HeroHead.vue'
import ChipField from '@/components/form/ChipField.vue'
import { useSetupDraftStore } from '@/stores/setupDraft'

const { t } = useI18n()
const setup = useSetupDraftStore()

const heroes = computed(() => setup.draft.heroes)
const options = computed(() =>
  heroes.value.map(({ id, plan }) => ({ value: id, label: plan.name.trim() || t('setup.heroes.new') })),
)
</script>

<template>
  <ChipField
    v-if="heroes.length > 1"
    hide-label
    :label="t('setup.heroes.which')"
    :options="options"
    :model-value="setup.draft.heroId"
    @update:model-value="setup.showHero($event)"
  >
    <template #picture="{ value }">
      <HeroHead class="head" :face="heroes.find(({ id }) => id === value)?.plan.face" />
    </template>
  </ChipField>
</template>

<style scoped>
.head {
  width: 36px;
  margin-left: -6px;
  border-radius: 50%;
  background: var(--sky-tint);
}
</style>
