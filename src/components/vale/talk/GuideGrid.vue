<script setup lang="ts">
import { computed, ref } from 'vue'
import IconCheck from '~icons/ph/check-circle-fill'
import { useLines } from '@/components/play/lines'
import { ELEMENT_IDS, ELEMENTS } from '@/content/vale/elements'
import { SPELLS } from '@/content/vale/spells'
import { SPELL_IDS } from '@/model/vale/terms'
import { line } from '@/services/lines'
import { type Way, waysTo, wayToLearn } from '@/services/vale/people/sources'
import { useVale } from '../session'
import type { Speech } from './conversation'
import TalkTile from './TalkTile.vue'

interface Question {
  label: string
  picture: string
  ways: Way[]
  isKnown?: boolean
}

const { of } = defineProps<{ of: 'elements' | 'teachers' }>()
const emit = defineEmits<{ say: [speech: Speech] }>()

const { game } = useVale()
const { text } = useLines()
const asked = ref<string>()

const elements = (): Question[] =>
  ELEMENT_IDS.map((id) => ({
    label: text(line(`valeGoods.elements.${id}.name`)),
    picture: ELEMENTS[id].picture,
    ways: waysTo(id),
  })).sort((one, other) => one.label.localeCompare(other.label, 'en'))

const spells = (): Question[] =>
  SPELL_IDS.map((id) => ({
    label: text(line(`valeGoods.spells.${id}.name`)),
    picture: SPELLS[id].picture,
    ways: [wayToLearn(id)],
    isKnown: game.value.vale.spells.includes(id),
  }))

const questions = computed(() => (of === 'elements' ? elements() : spells()))

function ask({ label, ways }: Question): void {
  asked.value = label
  emit('say', { lines: ways.map((way) => way.line), shown: ways })
}
</script>

<template>
  <div class="talk-tiles">
    <TalkTile
      v-for="question in questions"
      :key="question.label"
      :label="question.label"
      :picture="question.picture"
      :is-picked="asked === question.label"
      @click="ask(question)"
    >
      <span v-if="question.isKnown" class="talk-state">
        <IconCheck aria-hidden="true" />{{ text(line('valePeople.talk.known')) }}
      </span>
    </TalkTile>
  </div>
</template>

<style scoped src="./tiles.css" />
<style scoped>
.talk-tiles {
  --tile: 92px;
  --tile-art: 48px;
  --tile-side: 2px;
  --tile-text: var(--text-sm);
}
</style>
