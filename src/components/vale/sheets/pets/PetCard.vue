<script setup lang="ts">
import { computed, nextTick, ref, useTemplateRef } from 'vue'
import PlayButton from '@/components/ui/PlayButton.vue'
import { SPECIES } from '@/content/vale/species'
import type { Pet } from '@/services/vale/game'
import { whyNot } from '@/services/vale/play'
import { useVale } from '../../session'
import type { Replies, Speech } from '../../talk/conversation'
import PriceTags from '../../talk/PriceTags.vue'
import ShowCase from '../ShowCase.vue'
import { words } from '../words'
import NameForm from './NameForm.vue'
import { aboutPet, aboutSack } from './places'
import SackSwap from './SackSwap.vue'

const { pet, act } = defineProps<{ pet: Pet; act: Replies['act'] }>()
defineEmits<{ say: [speech: Speech] }>()

const { game } = useVale()
const isNaming = ref(false)
const fitSack = computed(() => ({ type: 'fitSack', pet: pet.id }) as const)
const deeds = useTemplateRef('deeds')

/** The button that was pressed goes once its move is made, so the keyboard is given another. */
async function make(move: Parameters<Replies['act']>[0]): Promise<void> {
  if (!(await act(move))) return
  isNaming.value = false
  await nextTick()
  deeds.value?.querySelector('button')?.focus({ preventScroll: true })
}
</script>

<template>
  <div>
    <ShowCase
      :name="pet.name"
      :picture="SPECIES[pet.species].picture"
      hue="sky"
      badge="red-heart"
      look="lively"
    >
      <p class="typed">{{ aboutPet(game.vale, pet) }}</p>
      <PriceTags v-if="pet.place === 'stall'" :stock="pet.price ?? {}" to-pay />
    </ShowCase>
    <template v-if="pet.place !== 'stall'">
      <div ref="deeds" class="play-buttons">
        <NameForm
          v-if="isNaming"
          :name="pet.name"
          @name="make({ type: 'namePet', pet: pet.id, name: $event })"
        />
        <template v-else>
          <PlayButton picture="pencil" @click="isNaming = true">{{ words('pets.rename') }}</PlayButton>
          <PlayButton
            v-if="!pet.sack"
            picture="sack"
            :tone="whyNot(game, fitSack) ? 'paper' : 'action'"
            @click="make(fitSack)"
          >
            {{ words('pets.fitSack') }}
          </PlayButton>
        </template>
      </div>
      <SackSwap
        v-if="pet.sack"
        :pet="pet.id"
        :sack="pet.sack"
        :how="aboutSack(game.vale, pet)"
        :act
        @say="$emit('say', $event)"
      />
    </template>
  </div>
</template>

<style scoped>
.play-buttons {
  margin-top: var(--s4);
}
.play-buttons > button {
  flex: 1;
  padding-inline: var(--s2);
  font-size: var(--text-lg);
}
</style>
