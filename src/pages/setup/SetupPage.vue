<script setup lang="ts">
import { type Component, computed, onUnmounted, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import IconBack from '~icons/ph/arrow-left-bold'
import IconAdd from '~icons/ph/plus-bold'
import AppForm from '@/components/form/AppForm.vue'
import FamilyStep from '@/components/setup/FamilyStep.vue'
import HeroesStep from '@/components/setup/HeroesStep.vue'
import PhraseStep from '@/components/setup/PhraseStep.vue'
import QuestsStep from '@/components/setup/QuestsStep.vue'
import SetupFrame from '@/components/setup/SetupFrame.vue'
import CalmButton from '@/components/ui/CalmButton.vue'
import { useNavigation } from '@/components/ui/navigation'
import { loadDrawFace } from '@/stores/faces'
import { useFamilyStore } from '@/stores/family'
import { SETUP_STEPS, type SetupStep, useSetupDraftStore } from '@/stores/setupDraft'

const STEPS: Record<SetupStep, Component> = {
  family: FamilyStep,
  phrase: PhraseStep,
  heroes: HeroesStep,
  quests: QuestsStep,
}

const { t } = useI18n()
const navigation = useNavigation()
const family = useFamilyStore()
const setup = useSetupDraftStore()

const step = computed(() => setup.draft.step)
const isSaving = ref(false)

async function next(): Promise<void> {
  if (isSaving.value || setup.move(1)) return
  isSaving.value = true
  if (await setup.finish()) navigation.swap('/heroes')
  else isSaving.value = false
}

function back(): void {
  if (!setup.move(-1)) navigation.back('/')
}

// Fetched while the first steps are typed. If that fails, the face editor tries again and says so.
loadDrawFace().catch(() => {})
onUnmounted(() => family.family && setup.forget())
</script>

<template>
  <AppForm :problems="setup.draft.problems" @submit="next">
    <SetupFrame
      :title="t(`setup.${step}.title`)"
      :text="t(`setup.${step}.text`)"
      :step="SETUP_STEPS.indexOf(step) + 1"
      :steps="SETUP_STEPS.length"
    >
      <component :is="STEPS[step]" />
      <template #footer>
        <CalmButton class="back" :aria-label="t('app.back')" :disabled="isSaving" @click="back"
          ><IconBack aria-hidden="true"
        /></CalmButton>
        <CalmButton v-if="step === 'heroes'" tone="tint" @click="setup.addHero"
          ><IconAdd aria-hidden="true" />{{ t('setup.heroes.add') }}</CalmButton
        >
        <CalmButton type="submit" tone="primary" :disabled="isSaving" data-one-tap>{{
          t(`setup.${step}.next`)
        }}</CalmButton>
      </template>
    </SetupFrame>
  </AppForm>
</template>

<style scoped>
button {
  flex: auto;
  padding-inline: var(--s3);
}
.back {
  flex: none;
}
</style>
