<script setup lang="ts">
import { IonApp, IonRouterOutlet, useIonRouter } from '@ionic/vue'
import { defineAsyncComponent, onMounted, ref, watch, watchEffect } from 'vue'
import { useRouter } from 'vue-router'
import { connectNavigation } from '@/components/ui/navigation'
import { loadWords } from '@/locales'
import { useDeviceStore } from '@/stores/device'
import { useFamilyStore } from '@/stores/family'
import { useNoticeStore } from '@/stores/notices'
import { usePairingStore } from '@/stores/pairing'
import BreakdownNotice from './BreakdownNotice.vue'
import { detourFor } from './guards'

const AppNotices = defineAsyncComponent(async () => {
  const [component] = await Promise.all([import('@/components/ui/AppNotices.vue'), loadWords('notices')])
  return component
})

const SyncMark = defineAsyncComponent(async () => {
  const [component] = await Promise.all([
    import('@/components/sync/SyncMark.vue'),
    loadWords('syncMark', 'syncTroubles'),
  ])
  return component
})

const device = useDeviceStore()
const family = useFamilyStore()
const notices = useNoticeStore()
const place = usePairingStore()
const router = useRouter()
const ionRouter = useIonRouter()

onMounted(() => {
  document.getElementById('slow-launch')?.remove()
  connectNavigation(ionRouter)
})

const darkDevice = matchMedia('(prefers-color-scheme: dark)')
const isDeviceDark = ref(darkDevice.matches)
darkDevice.addEventListener('change', ({ matches }) => (isDeviceDark.value = matches))
watchEffect(() => {
  const { theme } = device.settings
  document.documentElement.dataset.theme = theme === 'auto' ? (isDeviceDark.value ? 'dark' : 'light') : theme
})

// Another tab or device can archive this page's hero, take this device's rights, or throw the demo away.
watch([() => family.state.hero, () => family.isSettled, () => place.pairing], () => {
  const detour = family.isSettled && detourFor(router.currentRoute.value, false)
  if (detour) void router.replace(detour)
})
</script>

<template>
  <IonApp>
    <IonRouterOutlet />
    <SyncMark v-if="place.pairing && family.isOpen" />
    <AppNotices v-if="notices.trouble || notices.refusal" />
    <BreakdownNotice v-if="notices.breakdown" :breakdown="notices.breakdown" />
  </IonApp>
</template>
