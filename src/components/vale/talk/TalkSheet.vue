<script setup lang="ts">
import { computed, nextTick, onMounted, ref, useTemplateRef, watch } from 'vue'
import IconBack from '~icons/ph/arrow-fat-left-fill'
import IconWave from '~icons/ph/hand-waving-fill'
import { useLines } from '@/components/play/lines'
import AppSheet from '@/components/ui/AppSheet.vue'
import PlayButton from '@/components/ui/PlayButton.vue'
import type { PersonId } from '@/content/vale/people'
import type { Trade } from '@/content/vale/trades'
import type { Counter } from '@/content/vale/talks/topic'
import { line } from '@/services/lines'
import { markOf } from '@/services/vale/game'
import { type Choice, HELLO } from '@/services/vale/people/talk'
import { whyNot } from '@/services/vale/play'
import { useVale } from '../session'
import { type Speech, useConversation } from './conversation'
import GuideGrid from './GuideGrid.vue'
import PetStall from './PetStall.vue'
import SpeechPlate from './SpeechPlate.vue'
import TalkChoices from './TalkChoices.vue'
import WareList from './WareList.vue'

const { person } = defineProps<{ person: PersonId }>()
const emit = defineEmits<{ close: [] }>()

const session = useVale()
const { text } = useLines()
const { talk, away, speech, act } = useConversation(person)
const counter = ref<Counter | null>(null)
const ware = ref<Trade | null>(null)
const plate = useTemplateRef('plate')

const name = text(line(`valePeople.names.${person}`))
const said = computed((): Speech => {
  if (away.value) return { lines: [away.value] }
  return speech.value ?? { lines: [talk.value.hello] }
})
const choicesAloud = computed(() => {
  const lines = counter.value ? (said.value.choices ?? []) : talk.value.choices.map(({ ask }) => ask)
  const asks = lines.map((ask) => text(ask).replace(/\w$/, '$&.'))
  return asks.length > 0 ? [text(line('valePeople.talk.choices')), ...asks].join(' ') : ''
})
const swap = computed(() => ware.value && ({ type: 'trade', trade: ware.value.id } as const))

function meet(): void {
  if (!away.value && !markOf(session.game.value.vale, `talked/${person}`))
    void act({ type: 'answer', person, choice: HELLO })
}

/** The button that was pressed may be gone, and the keyboard's place with it. */
async function show(next: Counter | null): Promise<void> {
  counter.value = next
  ware.value = null
  await nextTick()
  plate.value?.focus()
}

async function choose({ id, opens }: Choice): Promise<void> {
  if (!(await act({ type: 'answer', person, choice: id }))) return
  if (opens !== 'tag') return show(opens ?? null)
  emit('close')
  session.startTag()
}

function back(): void {
  speech.value = null
  void show(null)
}

onMounted(meet)
watch(
  () => away.value === null,
  () => {
    back()
    meet()
  },
)
</script>

<template>
  <AppSheet :label="name" mood="play" lang="en" @close="emit('close')">
    <SpeechPlate ref="plate" :person :name :speech="said" :then="choicesAloud" :is-away="away !== null" />
    <template v-if="!away">
      <WareList v-if="counter === 'wares'" v-model="ware" :person @say="speech = $event" />
      <PetStall v-else-if="counter === 'pets'" :act @say="speech = $event" @turn="plate?.focus()" />
      <GuideGrid v-else-if="counter" :of="counter" @say="speech = $event" />
      <TalkChoices v-else :choices="talk.choices" @choose="choose" />
    </template>
    <template #footer>
      <div class="play-buttons">
        <PlayButton v-if="counter" @click="back">
          <IconBack aria-hidden="true" />{{ text(line('valePeople.talk.back')) }}
        </PlayButton>
        <PlayButton v-else :tone="away ? 'action' : 'paper'" @click="emit('close')">
          <IconWave aria-hidden="true" />{{ text(line('valePeople.talk.bye')) }}
        </PlayButton>
        <PlayButton
          v-if="swap"
          picture="handshake"
          :tone="whyNot(session.game.value, swap) ? 'paper' : 'action'"
          @click="act(swap)"
        >
          {{ text(line('valePeople.talk.swap')) }}
        </PlayButton>
      </div>
    </template>
  </AppSheet>
</template>
