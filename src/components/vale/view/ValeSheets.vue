<script setup lang="ts">
import type { Target } from '@/services/vale/scene'
import DrawSheet from '../draw/DrawSheet.vue'
import BuildBar from '../home/BuildBar.vue'
import { type Sheet, useVale } from '../session'
import TalkSheet from '../talk/TalkSheet.vue'
import NearbySheet from './NearbySheet.vue'
import type { Frame } from './outing'

defineProps<{ sheet: Sheet; frame: Frame }>()
const emit = defineEmits<{ choose: [target: Target] }>()

const { open } = useVale()
const close = (): void => open(null)

function choose(target: Target): void {
  close()
  emit('choose', target)
}
</script>

<template>
  <TalkSheet v-if="sheet.name === 'talk'" :key="sheet.person" :person="sheet.person" @close="close" />
  <NearbySheet v-else-if="sheet.name === 'nearby'" :frame="frame" @choose="choose" @close="close" />
  <DrawSheet v-else-if="sheet.name === 'draw'" @close="close" />
  <BuildBar v-else-if="sheet.name === 'build'" style="pointer-events: auto" @close="close" />
</template>
