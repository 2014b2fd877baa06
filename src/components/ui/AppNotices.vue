<script setup lang="ts">
import { computed, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import { useRouter } from 'vue-router'
import IconWarning from '~icons/ph/warning-fill'
import { useFamilyStore } from '@/stores/family'
import { useFeedbackStore } from '@/stores/feedback'
import { useNoticeStore } from '@/stores/notices'
import CalmButton from './CalmButton.vue'

const REFUSAL_SHOWN_MS = 6000

const { t } = useI18n()
const family = useFamilyStore()
const feedback = useFeedbackStore()
const notices = useNoticeStore()
const router = useRouter()

const offersBackup = computed(() => family.family && notices.trouble !== 'snapshot-damaged')

watch(
  () => notices.refusal,
  (refusal, _, onCleanup) => {
    if (!refusal) return
    feedback.play('refuse')
    const timer = setTimeout(() => (notices.refusal = null), REFUSAL_SHOWN_MS)
    onCleanup(() => clearTimeout(timer))
  },
  { immediate: true },
)

function goToBackup(): void {
  notices.trouble = null
  void router.push('/gm/backup')
}
</script>

<template>
  <div class="notices">
    <section v-if="notices.trouble" class="calm trouble" role="alert">
      <IconWarning class="sign" aria-hidden="true" />
      <div class="stack">
        <h2 class="heading">{{ t(`mishaps.${notices.trouble}.title`) }}</h2>
        <p>{{ t(`mishaps.${notices.trouble}.text`) }}</p>
        <div class="cluster">
          <CalmButton v-if="offersBackup" tone="primary" @click="goToBackup">{{
            t('notices.backup')
          }}</CalmButton>
          <CalmButton @click="notices.trouble = null">{{ t('app.ok') }}</CalmButton>
        </div>
      </div>
    </section>
    <p v-if="notices.refusal" class="night refusal typed" role="alert">
      {{ t(`refusals.${notices.refusal.code}`, notices.refusal.params) }}
    </p>
  </div>
</template>

<style scoped>
.notices {
  position: fixed;
  z-index: 60000;
  inset: calc(var(--safe-top) + var(--s3)) var(--s3) auto;
  display: grid;
  justify-items: center;
  gap: var(--s3);
  pointer-events: none;
}
.trouble {
  display: flex;
  gap: var(--s3);
  max-width: 520px;
  padding: var(--s4);
  border: 2px solid var(--warn);
  border-radius: var(--r-md);
  background: var(--surface);
  box-shadow: 0 12px 40px #150a3388;
  pointer-events: auto;
}
.sign {
  color: var(--warn);
  font-size: var(--text-xl);
}
.refusal {
  max-width: 520px;
  padding: var(--s3) var(--s5);
  border-radius: var(--r-lg);
  font-size: var(--text-lg);
  text-align: center;
}
</style>
