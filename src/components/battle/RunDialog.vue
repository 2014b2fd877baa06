<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import BeastFigure from '@/components/art/BeastFigure.vue'
import PlayDialog from '@/components/play/PlayDialog.vue'
import type { NamedBeast } from '@/components/quest/beasts'
import PlayButton from '@/components/ui/PlayButton.vue'
import type { Fight } from '@/model/rows'
import { partingStrike } from '@/services/battle/running'
import type { EventOf } from '@/services/events'

/** Asks first, and with `ran` says how it went. */
const {
  fight,
  beast,
  ran = undefined,
} = defineProps<{
  fight: Fight
  beast: NamedBeast
  ran?: EventOf<'ran'>
  /** The line of an effect that let the hero get away. */
  line?: string
}>()
const emit = defineEmits<{ stay: []; run: []; leave: [] }>()

const { t } = useI18n()

const text = computed(() => {
  const words = { beast: beast.name, n: ran?.damage ?? partingStrike(fight) }
  const [first, second] = ran
    ? [
        ran.damage ? t(ran.fainted ? 'running.fainted' : 'running.struck', words) : '',
        t('running.ranText', words),
      ]
    : [t(words.n ? 'running.cost' : 'running.calmCost', words), t('running.kept')]
  return `${first} ${second}`.trim()
})
</script>

<template>
  <PlayDialog
    :key="String(!ran)"
    :title="line ?? t(ran ? 'running.ran' : 'running.ask')"
    :late="!!line"
    :text="text"
    @dismiss="ran ? emit('leave') : emit('stay')"
  >
    <template #art>
      <BeastFigure :look="beast.look" :pose="ran ? 'sulk' : 'idle'" :grudges="ran?.grudges" />
    </template>
    <template #buttons>
      <PlayButton v-if="ran" tone="action" picture="scroll" @click="emit('leave')">{{
        t('play.toQuests')
      }}</PlayButton>
      <template v-else>
        <PlayButton picture="person-running" @click="emit('run')">{{ t('battle.run') }}</PlayButton>
        <PlayButton tone="action" picture="crossed-swords" @click="emit('stay')">{{
          t('running.stay')
        }}</PlayButton>
      </template>
    </template>
  </PlayDialog>
</template>

<style scoped>
/* The hero vanishes in full view before the dialog comes. */
@media (prefers-reduced-motion: no-preference) {
  .play-dialog.late {
    --wait: 1400ms;
  }
}
</style>
