<script setup lang="ts">
import { onMounted, onUnmounted } from 'vue'
import { useI18n } from 'vue-i18n'
import GmGate from '@/components/gm/GmGate.vue'
import HeroAvatar from '@/components/hero/HeroAvatar.vue'
import CalmButton from '@/components/ui/CalmButton.vue'
import type { Hero } from '@/model/rows'
import { codeOf } from '@/services/hero/codes'
import { useCodeStore } from '@/stores/codes'
import { useFamilyStore } from '@/stores/family'
import { useFeedbackStore } from '@/stores/feedback'
import { useGmStore } from '@/stores/gm'
import CodeReveal from './CodeReveal.vue'

const { hero } = defineProps<{ hero: Hero }>()

const { t } = useI18n()
const codes = useCodeStore()
const family = useFamilyStore()
const feedback = useFeedbackStore()
const gm = useGmStore()

// The PIN's screen has no speaker, and the child who opened it may not read.
onMounted(() => gm.isUnlocked || feedback.isMuted || feedback.say(t('codes.fetch')))
onUnmounted(gm.lock)
</script>

<template>
  <GmGate :ask="t('gmCodes.help.ask', { name: hero.name })">
    <main class="stack">
      <HeroAvatar class="hero" :hero="hero" />
      <h1 class="title typed">{{ t('gmCodes.help.title', { name: hero.name }) }}</h1>
      <p class="soft">{{ t('gmCodes.help.text') }}</p>
      <CodeReveal class="panel" :pictures="codeOf(family.state, hero.id) ?? []" />
      <CalmButton class="typed" tone="primary" @click="codes.letIn(hero.id)">
        {{ t('gmCodes.help.letIn', { name: hero.name }) }}
      </CalmButton>
    </main>
  </GmGate>
</template>

<style scoped>
main {
  width: min(100%, 400px);
  margin: auto;
  padding: var(--s4);
  overflow-y: auto;
  text-align: center;
}
.hero {
  justify-self: center;
  width: min(160px, 20vh);
}
.panel {
  justify-content: space-between;
  padding-inline: var(--s3) var(--s1);
}
</style>
