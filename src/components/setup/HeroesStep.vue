<script setup lang="ts">
import { useTemplateRef, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import HeroFields from '@/components/gm/HeroFields.vue'
import CalmButton from '@/components/ui/CalmButton.vue'
import { useSetupDraftStore } from '@/stores/setupDraft'
import DraftHeroChips from './DraftHeroChips.vue'

const { t } = useI18n()
const setup = useSetupDraftStore()
const fields = useTemplateRef('fields')

watch(
  () => setup.draft.heroId,
  () => setup.hero?.plan.name === '' && fields.value?.querySelector('input')?.focus(),
  { flush: 'post' },
)
</script>

<template>
  <DraftHeroChips />
  <div ref="fields">
    <HeroFields
      v-if="setup.hero"
      :key="setup.hero.id"
      v-model="setup.hero.plan"
      :start-at="setup.hero.place"
    />
  </div>
  <CalmButton v-if="setup.draft.heroes.length > 1" tone="quiet" @click="setup.removeHero">
    {{ t('setup.heroes.remove') }}
  </CalmButton>
</template>
