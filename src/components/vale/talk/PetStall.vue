<script setup lang="ts">
import { computed, ref } from 'vue'
import IconHeart from '~icons/ph/heart-fill'
import IconPaw from '~icons/ph/paw-print-fill'
import { useLines } from '@/components/play/lines'
import PlayNote from '@/components/play/PlayNote.vue'
import { ELEMENTS } from '@/content/vale/elements'
import { SPECIES } from '@/content/vale/species'
import { line } from '@/services/lines'
import type { Pet } from '@/services/vale/game'
import { entriesOf } from '@/services/vale/goods/bag'
import type { Move } from '@/services/vale/moves'
import { type Offer, offerOf, OFFERS, petsAtStall, whyNotTaking } from '@/services/vale/people/petStall'
import { followers } from '@/services/vale/pets/pets'
import { useVale } from '../session'
import { type Speech, stockText } from './conversation'
import PriceTags from './PriceTags.vue'
import TalkTile from './TalkTile.vue'

const { act } = defineProps<{ act: (move: Move) => Promise<boolean> }>()
/** `turn` is when one set of choices gives way to the next. */
const emit = defineEmits<{ say: [speech: Speech]; turn: [] }>()

const { game } = useVale()
const { text } = useLines()
const words = (key: string): string => text(line(`valePeople.stall.${key}`))
const step = ref<{ pet: Pet; offer?: Offer } | null>(null)
const pets = computed(() => [...followers(game.value.vale), ...petsAtStall(game.value.vale)])
const offers = computed(() =>
  OFFERS.map((offer) => {
    const stock = offerOf(offer, game.value.moment)
    return { offer, stock, picture: entriesOf(stock).map(([id]) => ELEMENTS[id].picture)[0] }
  }),
)

/** A tap this soon after a question is the second half of a double tap, and no answer to it. */
const DOUBLE_TAP_MS = 600
let askedAt = 0

const ANSWERS: Record<string, string[]> = {
  pick: ['offers.elements', 'offers.rare', 'no'],
  sure: ['no', 'yes'],
  visit: ['buyBack', 'justVisiting'],
}

function go(next: typeof step.value, key?: string, args?: Record<string, string>): void {
  step.value = next
  askedAt = performance.now()
  if (key)
    emit('say', {
      lines: [line(`valePeople.stall.${key}`, args)],
      choices: (ANSWERS[key] ?? []).map((answer) => line(`valePeople.stall.${answer}`)),
    })
  emit('turn')
}

function pick(pet: Pet): void {
  if (pet.place === 'stall')
    return go({ pet }, 'visit', { name: pet.name, price: stockText(pet.price ?? {}) })
  const whyNot = whyNotTaking(game.value)
  if (whyNot) emit('say', { lines: [whyNot] })
  else go({ pet }, 'pick', { name: pet.name })
}

async function agree({ id }: Pet, offer?: Offer): Promise<void> {
  if (performance.now() - askedAt < DOUBLE_TAP_MS) return
  if (await act(offer ? { type: 'leavePet', pet: id, offer } : { type: 'buyBack', pet: id })) go(null)
}
</script>

<template>
  <PlayNote v-if="pets.length === 0" picture="paw-prints" :text="words('none')" />
  <div v-else-if="!step" class="talk-tiles">
    <TalkTile
      v-for="pet in pets"
      :key="pet.id"
      :label="pet.name"
      :picture="SPECIES[pet.species].picture"
      @click="pick(pet)"
    >
      <span v-if="pet.place === 'stall'" class="talk-state"
        ><IconHeart aria-hidden="true" />{{ words('happy') }}</span
      >
      <span v-else class="talk-state"><IconPaw aria-hidden="true" />{{ words('withYou') }}</span>
    </TalkTile>
  </div>
  <div v-else-if="step.pet.place === 'stall'" class="talk-tiles">
    <TalkTile
      :label="words('buyBack')"
      :picture="SPECIES[step.pet.species].picture"
      is-next
      @click="agree(step.pet)"
    >
      <PriceTags :stock="step.pet.price ?? {}" to-pay />
    </TalkTile>
    <TalkTile
      :label="words('justVisiting')"
      picture="red-heart"
      @click="go(null, 'visited', { name: step.pet.name })"
    />
  </div>
  <div v-else class="talk-tiles">
    <template v-if="!step.offer">
      <TalkTile
        v-for="{ offer, stock, picture } in offers"
        :key="offer"
        :label="words(`offers.${offer}`)"
        :picture
        @click="go({ pet: step.pet, offer }, 'sure', { name: step.pet.name, price: stockText(stock) })"
      >
        <PriceTags :stock />
      </TalkTile>
    </template>
    <TalkTile
      :label="words('no')"
      :picture="SPECIES[step.pet.species].picture"
      @click="go(null, 'kept', { name: step.pet.name })"
    />
    <TalkTile
      v-if="step.offer"
      :label="words('yes')"
      picture="handshake"
      @click="agree(step.pet, step.offer)"
    >
      <PriceTags :stock="offerOf(step.offer, game.moment)" />
    </TalkTile>
  </div>
</template>

<style scoped src="./tiles.css" />
