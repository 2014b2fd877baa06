<script setup lang="ts">
import { computed, onMounted } from 'vue'
import { useI18n } from 'vue-i18n'
import ArtPicture from '@/components/art/ArtPicture.vue'
import PlayDialog from '@/components/play/PlayDialog.vue'
import PlayButton from '@/components/ui/PlayButton.vue'
import { creatureOf, planOf } from '@/content/depths/floors'
import { floorKey, twistKey } from '@/content/depths/wordKeys'
import type { Run } from '@/model/depths/run'
import { RANK_GAINS, STAMINA_PER_RANK } from '@/services/depths/delver/sheet'
import { roomKey } from '@/services/depths/explore/roomWords'
import { useFeedbackStore } from '@/stores/feedback'
import DelverFigure from '../../art/DelverFigure.vue'
import FloorScene from '../../art/FloorScene.vue'
import CreatureFigure from '../../CreatureFigure.vue'
import { useLines } from '@/components/play/lines'
import MoveResult from '../MoveResult.vue'
import type { Moment } from './moments'

const HUES = { fight: 'berry', rank: 'sun', floor: 'grape', faint: 'sky' } as const

const { moment, run } = defineProps<{ moment: Moment; run: Run }>()
const emit = defineEmits<{ close: [] }>()

const { t } = useI18n()
const lines = useLines()
const feedback = useFeedbackStore()

const result = computed(() => ('result' in moment ? moment.result : null))
const words = computed((): { title: string; text?: string; notes: string[] } => {
  const { number, at } = run.floor
  if (moment.type === 'faint') return { title: t('depthsExplore.moment.faint'), notes: [] }
  if (moment.type === 'rank') {
    const gains = Object.entries(RANK_GAINS).flatMap(([what, ranks]) =>
      ranks.includes(moment.rank) ? what : [],
    )
    const notes = ['stamina', ...gains, 'swap'].map((what) =>
      t(`depthsExplore.gains.${what}`, { n: STAMINA_PER_RANK }),
    )
    return { title: t('depthsExplore.moment.rank', { n: moment.rank }), notes }
  }
  if (moment.type === 'fight') {
    const key = roomKey(run.floor, at)
    const isBoss = run.combat?.foes.some(({ creature }) => creatureOf(creature).isBoss)
    const notes = isBoss ? [t('depthsExplore.moment.boss')] : []
    return moment.isNewRoom
      ? { title: t(`${key}.name`), text: t(`${key}.text`), notes }
      : { title: t('depthsExplore.moment.company'), notes }
  }
  const twist = twistKey(planOf(number).twist)
  return {
    title: t('depthsExplore.floor.title', { n: number, name: t(`${floorKey(number)}.name`) }),
    text: t(`${floorKey(number)}.text`),
    notes: [`${t('depthsExplore.floor.twist', { name: t(`${twist}.name`) })}. ${t(`${twist}.text`)}`],
  }
})
const spoken = computed(() =>
  [...words.value.notes, ...(result.value?.lines.map(lines.text) ?? [])].join(' '),
)

onMounted(() => {
  if (moment.type === 'rank') feedback.celebrate('level')
  else if (moment.type !== 'floor') feedback.play(moment.type === 'fight' ? 'ambush' : 'faint')
  else if (moment.isNew) feedback.celebrate('win')
})
</script>

<template>
  <PlayDialog
    :title="words.title"
    :text="words.text"
    :spoken="spoken"
    :hue="HUES[moment.type]"
    data-testid="moment"
    :data-moment="moment.type"
    @dismiss="emit('close')"
  >
    <template #art>
      <template v-if="moment.type === 'fight'">
        <span v-for="({ creature }, index) in run.combat?.foes" :key="index"
          ><CreatureFigure :creature="creature"
        /></span>
      </template>
      <div v-else-if="moment.type === 'floor'" class="view">
        <FloorScene :floor="run.floor.number" />
        <ArtPicture :id="planOf(run.floor.number).picture" />
      </div>
      <DelverFigure v-else :weapon="run.delver.weapon" :pose="moment.type === 'rank' ? 'cheer' : 'fainted'" />
    </template>
    <ul v-if="words.notes.length">
      <li v-for="note in words.notes" :key="note">{{ note }}</li>
    </ul>
    <MoveResult v-if="result" class="result" :result="result" />
    <template #buttons>
      <PlayButton tone="action" data-testid="moment-close" @click="emit('close')">
        {{ t(`depthsExplore.moment.close.${moment.type}`) }}
      </PlayButton>
    </template>
  </PlayDialog>
</template>

<style scoped>
.play-dialog .view {
  position: relative;
  flex: 1;
  height: var(--art);
  margin-bottom: calc(-1 * var(--s2));
  border-radius: inherit;
  overflow: hidden;
}
.view img {
  position: absolute;
  bottom: 4%;
  left: 50%;
  height: 32%;
  translate: -50% 0;
}
ul {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 6px;
}
li {
  padding: var(--s2) var(--s3);
  border-radius: var(--r-md);
  background: var(--grape-tint);
}
.result {
  justify-self: stretch;
}
</style>
