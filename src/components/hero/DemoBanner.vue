<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import { useNavigation } from '@/components/ui/navigation'
import { DEMO_PIN } from '@/content/demo'

const { t } = useI18n()
const navigation = useNavigation()

async function leave(): Promise<void> {
  const { useSetupStore } = await import('@/stores/setup')
  await useSetupStore().leaveDemo()
  navigation.swap('/')
}
</script>

<template>
  <div class="demo-banner">
    <p>{{ t('picker.demo', { pin: DEMO_PIN }) }}</p>
    <button type="button" @click="leave">{{ t('picker.leaveDemo') }}</button>
  </div>
</template>

<style scoped>
.demo-banner {
  display: flex;
  align-items: center;
  gap: var(--s2);
  padding: var(--s1) var(--s1) var(--s1) var(--s4);
  border-radius: var(--r-md);
  background: var(--paper);
  font: 500 var(--text-sm) / 1.25 var(--font-body);
}
button {
  flex: none;
  min-height: var(--target);
  padding-inline: var(--s3);
  border-radius: 14px;
  background: var(--grape-tint);
  color: var(--grape-deep);
}
</style>
