<script setup lang="ts">
import { shallowRef, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import IconAdd from '~icons/ph/plus-bold'
import ListSection from '@/components/gm/parts/ListSection.vue'
import RowList from '@/components/gm/parts/RowList.vue'
import CalmButton from '@/components/ui/CalmButton.vue'
import { type FamilyDevice, useFamilyDevicesStore } from '@/stores/familyDevices'
import { usePairingStore } from '@/stores/pairing'
import AddDeviceSheet from './AddDeviceSheet.vue'
import DeviceRow from './DeviceRow.vue'
import DeviceSheet from './DeviceSheet.vue'
import { useRepeat } from './repeat'
import WarningNote from './WarningNote.vue'

const REFRESH_MS = 15_000

const { t } = useI18n()
const devices = useFamilyDevicesStore()
const place = usePairingStore()

const isAdding = shallowRef(false)
const opened = shallowRef<FamilyDevice | null>(null)

useRepeat(REFRESH_MS, devices.refresh)
watch(() => place.status.phase, devices.refresh, { immediate: true })
</script>

<template>
  <ListSection :title="t('devices.list.title')">
    <RowList v-if="devices.all">
      <DeviceRow v-for="device in devices.all" :key="device.id" :device="device" @open="opened = device" />
    </RowList>
    <p v-if="devices.trouble" class="soft">
      {{ t(devices.all ? 'devices.list.stale' : 'devices.list.missing') }}
      <template v-if="place.status.phase !== 'offline'">{{ t(`syncTroubles.${devices.trouble}`) }}</template>
    </p>
    <WarningNote v-if="devices.uncancelled" role="alert">
      <p>{{ t('devices.add.uncancelled') }}</p>
    </WarningNote>
    <CalmButton tone="primary" @click="isAdding = true"
      ><IconAdd aria-hidden="true" />{{ t('devices.add.title') }}</CalmButton
    >
    <AddDeviceSheet v-if="isAdding" @close="isAdding = false" />
    <DeviceSheet v-if="opened" :device="opened" @close="opened = null" />
  </ListSection>
</template>
