<script setup lang="ts">
import { computed, onUnmounted, ref } from 'vue'
import ArtPicture from '@/components/art/ArtPicture.vue'
import PlayDialog from '@/components/play/PlayDialog.vue'
import ProgressWell from '@/components/play/ProgressWell.vue'
import PlayButton from '@/components/ui/PlayButton.vue'
import { AREA_PICTURES } from '@/content/vale/atlas'
import type { Passage } from './journey'
import { words } from './labels'

/** An area on its way, or why it hasn't come. */
const { passage } = defineProps<{ passage: Passage }>()
defineEmits<{ retry: []; stay: [] }>()

/** An area that is already on the device opens sooner than this, and a dialog would only blink. */
const SHOWN_AFTER_MS = 350

const isSlow = ref(false)
const timer = setTimeout(() => (isSlow.value = true), SHOWN_AFTER_MS)
onUnmounted(() => clearTimeout(timer))

const area = computed(() => words(`areas.${passage.to}`))
const title = computed(() => words(`passage.${passage.fault ?? 'coming'}`, { area: area.value }))
const percent = computed(() => Math.round(passage.share * 100))
</script>

<template>
  <PlayDialog
    v-if="isSlow || passage.fault"
    :title="title"
    :text="passage.fault ? words(`passage.${passage.fault}Text`) : ''"
    hue="sky"
    @dismiss="$emit('stay')"
  >
    <template #art><ArtPicture :id="AREA_PICTURES[passage.to]" /></template>
    <div
      v-if="!passage.fault"
      class="progress"
      role="progressbar"
      :aria-label="title"
      :aria-valuenow="percent"
    >
      <ProgressWell :value="percent" :max="100" />
    </div>
    <template #buttons>
      <PlayButton
        v-if="passage.fault"
        tone="action"
        picture="counterclockwise-arrows-button"
        @click="$emit('retry')"
      >
        {{ words('passage.retry') }}
      </PlayButton>
      <PlayButton picture="paw-prints" @click="$emit('stay')">{{ words('passage.stay') }}</PlayButton>
    </template>
  </PlayDialog>
</template>

<style scoped>
.progress {
  display: grid;
  width: 100%;
  --fill: var(--leaf);
  --well: 24px;
}
</style>
