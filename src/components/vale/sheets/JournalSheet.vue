<script setup lang="ts">
import { computed } from 'vue'
import ArtPicture from '@/components/art/ArtPicture.vue'
import SpeakButton from '@/components/play/SpeakButton.vue'
import { AREA_PICTURES } from '@/content/vale/atlas'
import { ELEMENT_IDS } from '@/content/vale/elements'
import { AREA_IDS, SPELL_IDS } from '@/model/vale/terms'
import { line } from '@/services/lines'
import { markOf } from '@/services/vale/game'
import { suggestions } from '@/services/vale/journal'
import { keptPets } from '@/services/vale/pets/pets'
import { useVale } from '../session'
import JournalTally from './JournalTally.vue'
import SheetFrame from './SheetFrame.vue'
import { text, words } from './words'

defineEmits<{ close: [] }>()

const { game } = useVale()
const ideas = computed(() => suggestions(game.value).map((idea) => ({ ...idea, said: text(idea.line) })))
const tallies = computed(() => {
  const { vale } = game.value
  const visited = AREA_IDS.filter((area) => markOf(vale, `visited/${area}`) > 0)
  return [
    { id: 'places', picture: 'world-map', n: visited.length, all: AREA_IDS.length },
    { id: 'elements', picture: 'open-book', n: vale.met.length, all: ELEMENT_IDS.length },
    { id: 'spells', picture: 'magic-wand', n: vale.spells.length, all: SPELL_IDS.length },
    { id: 'pets', picture: 'familiar', n: keptPets(vale).length },
  ].map(({ id, picture, n, all }) => {
    const figure = all ? words('outOf', { n, all }) : String(n)
    return { label: words(`journal.${id}`), figure, picture, n, all }
  })
})
const spoken = computed(() =>
  [
    ...ideas.value.map(({ said }) => said),
    ...tallies.value.map(({ label, figure }) => `${label}: ${figure}.`),
  ].join(' '),
)
</script>

<template>
  <SheetFrame :title="words('journal.title')" picture="notebook" :spoken @close="$emit('close')">
    <section>
      <h3>{{ words('journal.next') }}</h3>
      <ul>
        <li v-for="{ id, picture, area, said } in ideas" :key="id">
          <span class="stage rayed"><ArtPicture :id="picture" /></span>
          <p>{{ said }}</p>
          <span v-if="area" class="state">
            <ArtPicture :id="AREA_PICTURES[area]" :size="32" />{{ text(line(`valeView.areaTitles.${area}`)) }}
          </span>
          <SpeakButton class="speak" :text="said" />
        </li>
      </ul>
    </section>
    <section>
      <h3>{{ words('journal.soFar') }}</h3>
      <div class="tiles"><JournalTally v-for="tally in tallies" :key="tally.label" v-bind="tally" /></div>
    </section>
  </SheetFrame>
</template>

<style scoped src="./sheets.css" />
<style scoped>
ul {
  display: grid;
  gap: var(--s3);
  margin: 0;
  padding: 0;
  list-style: none;
}
li {
  display: grid;
  grid-template: 'stage said speak' 1fr 'stage area speak' auto / auto minmax(0, 1fr) auto;
  align-items: center;
  padding: var(--s2) 0 var(--s2) var(--s2);
  border: 2px solid var(--paper-2);
  border-radius: var(--r-lg);
  background: var(--white);
  font: 500 clamp(1rem, 4vw, var(--text-lg)) / 1.2 var(--font-display);
}
.stage {
  display: grid;
  grid-area: stage;
  place-items: center;
  width: clamp(72px, 12vw, 100px);
  aspect-ratio: 1;
  margin-right: var(--s3);
  border-radius: var(--r-md);
  --hue: var(--sky);
  --tint: var(--sky-tint);
}
.stage > img {
  width: 76%;
}
.state {
  grid-area: area;
  color: var(--grape-deep);
  font-size: var(--text-md);
  font-weight: 600;
}
.speak {
  grid-area: speak;
}
.tiles {
  --tile: 150px;
}
</style>
