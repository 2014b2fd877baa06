<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import SheetTitle from '@/components/play/SheetTitle.vue'
import AppSheet from '@/components/ui/AppSheet.vue'
import { twistKey } from '@/content/depths/wordKeys'
import type { Run } from '@/model/depths/run'
import { twistIdOf } from '@/services/depths/combat/twists'
import { shiftNow } from '@/services/depths/combat/view'
import RunLog from '../../explore/RunLog.vue'
import { useLines } from '@/components/play/lines'

const { run } = defineProps<{ run: Run }>()
const emit = defineEmits<{ close: [] }>()

const { t } = useI18n()
const { text } = useLines()
const isLaidOut = ref(false)
const title = computed(() => t('depthsCombat.round', { n: run.combat?.round }))
const facts = computed(() => {
  const twist = twistKey(twistIdOf(run))
  const { total, parts } = shiftNow(run)
  return [
    [t('depthsCombat.twist', { name: t(`${twist}.name`) }), t(`${twist}.text`)],
    [t('depthsCombat.yourShift', { n: total }), parts.map(text).join(', ')],
  ]
})
</script>

<template>
  <AppSheet :label="title" mood="play" lang="en" @did-present="isLaidOut = true" @close="emit('close')">
    <SheetTitle picture="scroll" :title="title" :spoken="facts.flat().join('. ')" />
    <div class="bag-rows" data-testid="round-sheet">
      <p v-for="[name, words] in facts" :key="name">
        <b>{{ name }}</b> {{ words }}
      </p>
      <!-- The log can only scroll to its newest line once the sheet has a size. -->
      <div class="log"><RunLog v-if="isLaidOut" /></div>
    </div>
  </AppSheet>
</template>

<style scoped>
p {
  padding: var(--s2) var(--s3);
  border-radius: var(--r-md);
  background: var(--grape-tint);
  font-weight: 500;
}
b {
  display: block;
  font-weight: 600;
}
.log {
  display: grid;
  height: 42vh;
  border-radius: var(--r-md);
  background: var(--night);
}
</style>
