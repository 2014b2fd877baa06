<script setup lang="ts">
import { computed } from 'vue'
import ArtPicture from '@/components/art/ArtPicture.vue'
import { type ElementId, ELEMENTS } from '@/content/vale/elements'
import { SPECIES } from '@/content/vale/species'
import { line } from '@/services/lines'
import { hasGoggles } from '@/services/vale/game'
import { followers, spareSacks } from '@/services/vale/pets/pets'
import { useVale } from '../../session'
import type { Speech } from '../../talk/conversation'
import TalkTile from '../../talk/TalkTile.vue'
import CountTile from '../CountTile.vue'
import { pilesOf } from '../piles'
import TipList from '../TipList.vue'
import { elementWords, words } from '../words'

defineEmits<{ pick: [element: ElementId, event: Event]; say: [speech: Speech] }>()

const { game, open } = useVale()
const vale = computed(() => game.value.vale)
const shelves = computed(() =>
  [
    { pet: null, held: pilesOf(vale.value.bag) },
    ...followers(vale.value).map((pet) => ({ pet, held: pilesOf(pet.sack ?? {}) })),
  ].filter(({ held }) => held.length > 0),
)
const sacks = computed(() => spareSacks(vale.value))
</script>

<template>
  <div>
    <TipList
      v-if="shelves.length === 0"
      :tips="[{ text: words('bag.empty'), picture: 'mud', then: 'basket' }]"
    />
    <section v-for="{ pet, held } in shelves" :key="pet?.id ?? 'bag'">
      <h3 v-if="pet" class="typed">
        <ArtPicture :id="SPECIES[pet.species].picture" :size="40" />
        {{ words('bag.carries', { name: pet.name }) }}
      </h3>
      <div class="tiles">
        <CountTile
          v-for="[id, count] in held"
          :key="id"
          :label="elementWords(id)"
          :picture="ELEMENTS[id].picture"
          :count
          :mark="ELEMENTS[id].food && 'fork-and-knife'"
          @click="$emit('pick', id, $event)"
        />
      </div>
    </section>
    <section v-if="hasGoggles(vale) || sacks > 0">
      <h3>{{ words('bag.gear') }}</h3>
      <div class="tiles">
        <TalkTile
          v-if="hasGoggles(vale)"
          :label="words('bag.goggles')"
          picture="goggles"
          @click="$emit('say', { lines: [line('valeSheets.bag.gogglesText')] })"
        />
        <CountTile
          v-if="sacks > 0"
          :label="words('bag.sacks', { n: sacks })"
          picture="sack"
          :count="sacks"
          @click="open({ name: 'pets' })"
        />
      </div>
    </section>
  </div>
</template>

<style scoped src="../sheets.css" />
