<script setup lang="ts">
import { computed } from 'vue'
import type { Target } from '@/services/vale/scene'
import DrawSheet from '../draw/DrawSheet.vue'
import BuildBar from '../home/BuildBar.vue'
import { type Sheet, useVale } from '../session'
import AnimalSheet from '../sheets/AnimalSheet.vue'
import BagSheet from '../sheets/bag/BagSheet.vue'
import JournalSheet from '../sheets/JournalSheet.vue'
import PetsSheet from '../sheets/pets/PetsSheet.vue'
import SpellSheet from '../sheets/spells/SpellSheet.vue'
import TalkSheet from '../talk/TalkSheet.vue'
import NearbySheet from './NearbySheet.vue'
import type { Frame } from './outing'

const { sheet, frame } = defineProps<{ sheet: Sheet; frame: Frame }>()
const emit = defineEmits<{ choose: [target: Target] }>()

const { open } = useVale()
const close = (): void => open(null)
const animal = computed(() =>
  frame.world.area.animals.find(({ id }) => sheet.name === 'animal' && id === sheet.animal),
)

function choose(target: Target): void {
  close()
  emit('choose', target)
}
</script>

<template>
  <TalkSheet v-if="sheet.name === 'talk'" :key="sheet.person" :person="sheet.person" @close="close" />
  <BagSheet
    v-else-if="sheet.name === 'bag' || sheet.name === 'collection'"
    :tab="sheet.name"
    :element="sheet.element"
    @close="close"
  />
  <SpellSheet v-else-if="sheet.name === 'spells'" :spell="sheet.spell" @close="close" />
  <AnimalSheet
    v-else-if="animal"
    :animal="animal.id"
    :species="animal.species"
    :frame="frame"
    @choose="choose"
    @close="close"
  />
  <PetsSheet v-else-if="sheet.name === 'pets'" :pet="sheet.pet" @close="close" />
  <JournalSheet v-else-if="sheet.name === 'journal'" :frame="frame" @choose="choose" @close="close" />
  <NearbySheet v-else-if="sheet.name === 'nearby'" :frame="frame" @choose="choose" @close="close" />
  <DrawSheet v-else-if="sheet.name === 'draw'" @close="close" />
  <BuildBar v-else-if="sheet.name === 'build'" style="pointer-events: auto" @close="close" />
</template>
