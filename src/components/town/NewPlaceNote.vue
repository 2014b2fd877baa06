<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { useMeeting } from '@/components/hero/introducing'
import { PLACE_PICTURES } from '@/components/hero/places'
import { useTravel } from '@/components/hero/travel'
import PlayNote from '@/components/play/PlayNote.vue'
import SpeakButton from '@/components/play/SpeakButton.vue'
import PlayButton from '@/components/ui/PlayButton.vue'
import type { LaterPlace } from '@/services/hero/introductions'
import { useFeedbackStore } from '@/stores/feedback'

const { place } = defineProps<{ place: LaterPlace }>()

const PICTURES = { ...PLACE_PICTURES, vale: 'deciduous-tree', depths: 'torch' }

const { t } = useI18n()
const feedback = useFeedbackStore()
const meet = useMeeting()
const travel = useTravel()

const text = computed(() => t(`newPlace.lines.${place}`))

function go(): void {
  feedback.play('run')
  meet(place)
  travel(place)
}
</script>

<template>
  <PlayNote :picture="PICTURES[place]" :text="text" data-testid="new-place">
    <SpeakButton :text="text" />
    <PlayButton tone="action" picture="door" @click="go">{{ t('newPlace.go') }}</PlayButton>
  </PlayNote>
</template>
