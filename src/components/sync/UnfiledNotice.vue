<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import CalmButton from '@/components/ui/CalmButton.vue'
import TroubleNotice from '@/components/ui/TroubleNotice.vue'
import type { UnfiledClaim } from '@/model/syncStatus'
import { useFamilyStore } from '@/stores/family'
import { useSyncStore } from '@/stores/sync'

defineProps<{ claims: UnfiledClaim[] }>()
const emit = defineEmits<{ later: [] }>()

const { t, locale } = useI18n()
const family = useFamilyStore()
const sync = useSyncStore()

function lineOf({ heroId, title, day, reward }: UnfiledClaim): string {
  const date = new Date(day).toLocaleDateString(locale.value, { dateStyle: 'medium', timeZone: 'UTC' })
  const pay = [t('amounts.xp', { n: reward.xp }), t('amounts.gp', { n: reward.gp })].join(', ')
  return [family.state.hero.get(heroId)?.name, title, date, pay].filter(Boolean).join(' · ')
}
</script>

<template>
  <TroubleNotice :title="t('syncMark.unfiled.title', claims.length)" :text="t('syncMark.unfiled.text')">
    <ul tabindex="0" data-testid="unfiled">
      <li v-for="claim in claims" :key="claim.id" class="typed">{{ lineOf(claim) }}</li>
    </ul>
    <CalmButton tone="primary" @click="emit('later')">{{ t('syncMark.unfiled.later') }}</CalmButton>
    <CalmButton @click="sync.forgetUnfiled">{{ t('syncMark.unfiled.forget') }}</CalmButton>
  </TroubleNotice>
</template>

<style scoped>
ul {
  display: grid;
  gap: var(--s1);
  width: 100%;
  max-height: 22dvh;
  overflow-y: auto;
  font-weight: 600;
}
</style>
