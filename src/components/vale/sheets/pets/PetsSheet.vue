<script setup lang="ts">
import { computed } from 'vue'
import ArtPicture from '@/components/art/ArtPicture.vue'
import PlayButton from '@/components/ui/PlayButton.vue'
import { SPECIES } from '@/content/vale/species'
import { useVale } from '../../session'
import TalkTile from '../../talk/TalkTile.vue'
import { usePicking } from '../picking'
import SheetFrame from '../SheetFrame.vue'
import ShowCase from '../ShowCase.vue'
import { PET_SPELLS, spellRecipe } from '../spells/recipes'
import RecipeTile from '../spells/RecipeTile.vue'
import { listed, spellWords, words } from '../words'
import PetCard from './PetCard.vue'
import { aboutPet, aboutSack, PLACE_PICTURES, placeOf } from './places'

const { pet: first } = defineProps<{ pet?: string }>()
defineEmits<{ close: [] }>()

const { game, open } = useVale()
const { picked, pick, back, speech, act } = usePicking(first)
const vale = computed(() => game.value.vale)
const isOnly = computed(() => vale.value.pets.length === 1)
const pet = computed(() => vale.value.pets.find(({ id }) => isOnly.value || id === picked.value))
const call = computed(() => {
  if (!pet.value || pet.value.place === 'stall') return null
  const place = placeOf(vale.value, pet.value) === 'home' ? 'following' : 'home'
  return { type: 'call', pet: pet.value.id, place } as const
})

const spoken = computed(() => {
  const { pets } = vale.value
  if (pet.value) return `${aboutPet(vale.value, pet.value)} ${aboutSack(vale.value, pet.value)}`
  if (pets.length === 0) return `${words('pets.none')} ${listed(PET_SPELLS.map((id) => spellWords(id)))}.`
  return [words('pets.how'), ...pets.map((each) => aboutPet(vale.value, each))].join(' ')
})
</script>

<template>
  <SheetFrame
    :title="words('pets.title')"
    picture="paw-prints"
    :spoken
    :speech
    :is-card="!!pet && !isOnly"
    @back="back"
    @close="$emit('close')"
  >
    <PetCard v-if="pet" :key="pet.id" :pet :act @say="speech = $event" />
    <template v-if="vale.pets.length === 0">
      <ShowCase :name="words('pets.wanted')" picture="familiar" hue="sky" look="lively">
        <p>{{ words('pets.none') }}</p>
      </ShowCase>
      <div class="tiles ways">
        <RecipeTile
          v-for="spell in PET_SPELLS"
          :key="spell"
          :recipe="spellRecipe(game, spell)"
          @click="open({ name: 'spells', spell })"
        />
      </div>
    </template>
    <div v-else v-show="!pet" class="tiles pets">
      <TalkTile
        v-for="each in vale.pets"
        :key="each.id"
        :label="each.name"
        :picture="SPECIES[each.species].picture"
        @click="pick(each.id, $event)"
      >
        <span class="state">
          <ArtPicture :id="PLACE_PICTURES[placeOf(vale, each)]" :size="24" />
          {{ words(`pets.places.${placeOf(vale, each)}`) }}
        </span>
        <span v-if="each.sack" class="sack" role="img" :aria-label="words('pets.sack')">
          <ArtPicture id="sack" :size="36" />
        </span>
      </TalkTile>
    </div>
    <template #buttons>
      <PlayButton v-if="call" :picture="PLACE_PICTURES[call.place]" @click="act(call)">
        {{ words(call.place === 'home' ? 'pets.stay' : 'pets.follow') }}
      </PlayButton>
    </template>
  </SheetFrame>
</template>

<style scoped src="../sheets.css" />
<style scoped>
.ways {
  grid-template-columns: repeat(3, minmax(0, 1fr));
  margin-top: var(--s4);
}
.pets {
  --tile: 150px;
  --tile-art: 96px;
  --tile-text: var(--text-lg);
}
.pets > .play-button {
  position: relative;
  background: radial-gradient(circle at 50% 58px, var(--sky-tint) 52px, var(--white) 53px);
}
.sack {
  position: absolute;
  top: var(--s2);
  right: var(--s2);
}
</style>
