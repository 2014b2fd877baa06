<script setup lang="ts">
import { computed } from 'vue'
import PlayButton from '@/components/ui/PlayButton.vue'
import { SPECIES, type SpeciesId } from '@/content/vale/species'
import { SPELLS } from '@/content/vale/spells'
import type { SpellId } from '@/model/vale/terms'
import { whyNot } from '@/services/vale/play'
import type { Target } from '@/services/vale/scene'
import { temperOf } from '@/services/vale/stroll/animals'
import { useVale } from '../session'
import { useReplies } from '../talk/conversation'
import type { Frame } from '../view/outing'
import SheetFrame from './SheetFrame.vue'
import ShowCase from './ShowCase.vue'
import NeedTags from './spells/NeedTags.vue'
import { charmFor, helpFor } from './taming'
import TipList from './TipList.vue'
import { aloud } from './tips'
import { speciesWords, spellWords, words } from './words'

const { animal, species, frame } = defineProps<{ animal: string; species: SpeciesId; frame: Frame }>()
const emit = defineEmits<{ choose: [target: Target]; close: [] }>()

const { game, move } = useVale()
const { speech, act } = useReplies()
const { picture, temper: nature } = SPECIES[species]
const tame = { type: 'cast', spell: 'tame', animal } as const

const figure = computed(() => frame.scene.figures.find(({ id }) => id === animal))
const temper = computed(() => {
  const now = temperOf(frame.stroll, frame.world, animal)
  // A quick one that passes a snail is slow only for a moment, which must not change the words.
  return now === 'far' && nature === 'quick' ? 'too-quick' : now
})
const refusal = computed(() => whyNot(game.value, tame))
const knowsTame = computed(() => game.value.vale.spells.includes('tame'))
const cause = computed(() =>
  refusal.value && knowsTame.value && temper.value === 'beside' ? { lines: [refusal.value] } : null,
)
const charm = computed(() => {
  const spell = charmFor(game.value, temper.value)
  return spell && !whyNot(game.value, { type: 'cast', spell }) ? spell : null
})
const about = computed(() => words(`animal.${refusal.value ? temper.value : 'ready'}`))
const tips = computed(() => helpFor(game.value, temper.value, picture))

function castTame(): void {
  emit('close')
  void move(tame)
}

/** Once unseen, the hero walks up to the animal, and its sheet opens again. */
async function castCharm(spell: SpellId): Promise<void> {
  if (spell === 'snailImmunity') {
    emit('close')
    await move({ type: 'cast', spell })
  } else if ((await act({ type: 'cast', spell })) && figure.value) emit('choose', figure.value)
}
</script>

<template>
  <SheetFrame
    :title="words('animal.title')"
    picture="paw-prints"
    :spoken="`${speciesWords(species)}. ${about} ${aloud(tips)}`"
    :speech="speech ?? cause"
    @close="emit('close')"
  >
    <ShowCase
      :name="speciesWords(species)"
      :picture
      hue="leaf"
      :badge="refusal ? undefined : 'red-heart'"
      :look="temper === 'hiding' ? 'faint' : 'lively'"
    >
      <p>{{ about }}</p>
    </ShowCase>
    <NeedTags
      v-if="knowsTame && temper === 'beside'"
      :title="words('animal.tameNeeds')"
      :needs="SPELLS.tame.needs"
    />
    <TipList :title="words('animal.help')" :tips />
    <template #buttons>
      <PlayButton picture="open-hands" @click="emit('close')">{{ words('animal.bye') }}</PlayButton>
      <PlayButton v-if="!refusal" picture="paw-prints" tone="action" @click="castTame">
        {{ spellWords('tame') }}
      </PlayButton>
      <PlayButton v-else-if="charm" :picture="SPELLS[charm].picture" tone="action" @click="castCharm(charm)">
        {{ spellWords(charm) }}
      </PlayButton>
      <PlayButton
        v-else-if="temper === 'far' && figure"
        picture="person-running"
        tone="action"
        @click="emit('choose', figure)"
      >
        {{ words('animal.closer') }}
      </PlayButton>
    </template>
  </SheetFrame>
</template>
