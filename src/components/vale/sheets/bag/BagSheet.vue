<script setup lang="ts">
import { computed, watch } from 'vue'
import PlayButton from '@/components/ui/PlayButton.vue'
import { ELEMENT_IDS, type ElementId, ELEMENTS } from '@/content/vale/elements'
import { countOf } from '@/services/vale/goods/bag'
import { whyNot } from '@/services/vale/play'
import { useVale } from '../../session'
import { stockText } from '../../talk/conversation'
import { usePicking } from '../picking'
import SheetFrame from '../SheetFrame.vue'
import { words } from '../words'
import BagShelves from './BagShelves.vue'
import CollectionGrid from './CollectionGrid.vue'
import ElementCard from './ElementCard.vue'
import { factsOf } from './facts'

const TABS = ['bag', 'collection'] as const
const PICTURES = { bag: 'basket', collection: 'open-book' }

const { tab, element: first } = defineProps<{ tab: (typeof TABS)[number]; element?: ElementId }>()
defineEmits<{ close: [] }>()

const { game, open } = useVale()
const { picked, pick, back, speech, act } = usePicking<ElementId>(first)
const vale = computed(() => game.value.vale)
const facts = computed(() => picked.value && factsOf(vale.value, picked.value))
const meal = computed(() => {
  const element = picked.value
  return element && ELEMENTS[element].food && facts.value?.isMet ? ({ type: 'eat', element } as const) : null
})

function bagAloud(): string {
  const list = stockText(Object.fromEntries(ELEMENT_IDS.map((id) => [id, countOf(vale.value, id)])))
  return list ? `${words('bag.how')} ${words('bag.holds', { list })}` : words('bag.empty')
}

function collectionAloud(): string {
  const [n, all] = [vale.value.met.length, ELEMENT_IDS.length]
  return `${words('collection.found', { n, all })}. ${words(n < all ? 'collection.how' : 'collection.whole')}`
}

const spoken = computed(() => facts.value?.spoken ?? (tab === 'bag' ? bagAloud() : collectionAloud()))
watch(
  () => tab,
  () => (speech.value = null),
)
</script>

<template>
  <SheetFrame
    :title="words(`${tab}.title`)"
    :picture="PICTURES[tab]"
    :spoken
    :speech
    :is-card="picked !== null"
    @back="back"
    @close="$emit('close')"
  >
    <ElementCard v-if="picked && facts" :element="picked" :facts />
    <BagShelves v-if="tab === 'bag'" v-show="!picked" @pick="pick" @say="speech = $event" />
    <CollectionGrid v-else v-show="!picked" @pick="pick" />
    <template #buttons>
      <PlayButton
        v-if="meal"
        picture="fork-and-knife"
        :tone="whyNot(game, meal) ? 'paper' : 'action'"
        @click="act(meal)"
      >
        {{ words('element.eat') }}
      </PlayButton>
      <PlayButton
        v-for="name in picked ? [] : TABS"
        :key="name"
        :picture="PICTURES[name]"
        :tone="name === tab ? 'night' : 'paper'"
        :aria-pressed="name === tab"
        @click="open({ name })"
      >
        {{ words(`${name}.title`) }}
      </PlayButton>
    </template>
  </SheetFrame>
</template>
