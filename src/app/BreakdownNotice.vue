<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import { useRouter } from 'vue-router'
import CalmButton from '@/components/ui/CalmButton.vue'
import TroubleNotice from '@/components/ui/TroubleNotice.vue'
import { useFamilyStore } from '@/stores/family'
import { type Breakdown, useNoticeStore } from '@/stores/notices'
import { isUnloaded } from './breakdowns'

const { breakdown } = defineProps<{ breakdown: Breakdown }>()

const { t } = useI18n()
const notices = useNoticeStore()
const router = useRouter()

const isUnreachable = ref(false)
const kind = computed(() => (isUnloaded(breakdown.error) ? 'unloaded' : 'broken'))

/** A browser never asks twice for a module that failed, so it takes a reload. Offline, that would close the app. */
async function tryAgain(): Promise<void> {
  const answer = await fetch(`${import.meta.env.BASE_URL}index.html`, { cache: 'no-store' }).catch(() => null)
  isUnreachable.value = !answer?.ok
  if (isUnreachable.value) return
  await useFamilyStore().untilSaved()
  if (breakdown.path) history.replaceState(history.state, '', router.resolve(breakdown.path).href)
  location.reload()
}

function goToStart(): void {
  notices.breakdown = null
  void router.replace('/')
}

/** Closing must not leave a page with nothing on it. */
function close(): void {
  if (document.querySelector('ion-router-outlet > :not(.ion-page-hidden) button')) notices.breakdown = null
  else goToStart()
}
</script>

<template>
  <div class="breakdown">
    <TroubleNotice
      :title="t(`breakdown.${kind}.title`)"
      :text="t(isUnreachable ? 'breakdown.unreachable' : `breakdown.${kind}.text`)"
    >
      <CalmButton tone="primary" @click="tryAgain">{{ t('breakdown.again') }}</CalmButton>
      <CalmButton @click="goToStart">{{ t('breakdown.start') }}</CalmButton>
      <CalmButton tone="quiet" @click="close">{{ t('app.close') }}</CalmButton>
    </TroubleNotice>
  </div>
</template>

<style scoped>
.breakdown {
  position: fixed;
  z-index: 60001;
  inset: calc(var(--safe-top) + var(--s3)) var(--s3) auto;
  display: grid;
  justify-items: center;
  pointer-events: none;
}
</style>
