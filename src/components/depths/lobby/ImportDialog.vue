<script setup lang="ts">
import { computed, shallowRef, useTemplateRef } from 'vue'
import { useI18n } from 'vue-i18n'
import ArtPicture from '@/components/art/ArtPicture.vue'
import PlayDialog from '@/components/play/PlayDialog.vue'
import PlayButton from '@/components/ui/PlayButton.vue'
import type { Line } from '@/model/line'
import { isOver } from '@/services/depths/play'
import { useFeedbackStore } from '@/stores/feedback'
import { useDelve } from '../session'
import { useLines } from '@/components/play/lines'

const emit = defineEmits<{ close: []; imported: [] }>()

const { t } = useI18n()
const delve = useDelve()
const feedback = useFeedbackStore()
const lines = useLines()

const picker = useTemplateRef('picker')
const cause = shallowRef<Line | null>(null)
const run = computed(() => (delve.game.value && !isOver(delve.game.value) ? delve.game.value.run : null))

const words = computed(() => {
  if (cause.value) return { title: t('depthsLobby.load.refused'), text: lines.text(cause.value) }
  if (!run.value) return { title: t('depthsLobby.load.title'), text: t('depthsLobby.load.text') }
  const args = { name: run.value.delver.name, floor: run.value.floor.number }
  return { title: t('depthsLobby.load.replaceTitle'), text: t('depthsLobby.load.replaceText', args) }
})

async function load(): Promise<void> {
  const input = picker.value
  const file = input?.files?.[0]
  if (!input || !file) return
  cause.value = await delve.importRun(file)
  // Otherwise the same file, once mended, couldn't be chosen again.
  input.value = ''
  feedback.play(cause.value ? 'refuse' : 'claim')
  if (!cause.value) emit('imported')
}
</script>

<template>
  <PlayDialog
    :key="words.text"
    v-bind="words"
    :hue="cause ? 'berry' : 'sky'"
    data-testid="import-dialog"
    @dismiss="emit('close')"
  >
    <template #art><ArtPicture :id="cause ? 'construction' : 'card-file-box'" /></template>
    <p v-if="cause" class="kept" role="alert" data-testid="import-refused">
      {{ t(run ? 'depthsLobby.load.kept' : 'depthsLobby.load.unchanged') }}
    </p>
    <input
      ref="picker"
      type="file"
      accept=".json,application/json"
      hidden
      data-testid="import-file"
      @change="load"
    />
    <template #buttons>
      <PlayButton :tone="run ? 'paper' : 'action'" data-testid="choose-file" @click="picker?.click()">
        {{ t(run ? 'depthsLobby.load.replace' : 'depthsLobby.load.choose') }}
      </PlayButton>
      <PlayButton :tone="run ? 'action' : 'paper'" data-testid="keep-run" @click="emit('close')">
        {{ t(run ? 'depthsLobby.end.keep' : 'depthsLobby.back') }}
      </PlayButton>
    </template>
  </PlayDialog>
</template>

<style scoped>
.kept {
  padding: var(--s2) var(--s4);
  border-radius: var(--r-md);
  background: var(--leaf-tint);
}
</style>
