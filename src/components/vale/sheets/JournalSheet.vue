<script setup lang="ts">
import { computed } from 'vue'
import { ELEMENT_IDS } from '@/content/vale/elements'
import { AREA_IDS, SPELL_IDS } from '@/model/vale/terms'
import { markOf } from '@/services/vale/game'
import { suggestions } from '@/services/vale/journal'
import { keptPets } from '@/services/vale/pets/pets'
import type { Target } from '@/services/vale/scene'
import { useVale } from '../session'
import type { Frame } from '../view/outing'
import JournalIdea from './JournalIdea.vue'
import JournalTally from './JournalTally.vue'
import { type Lead, leadOf } from './leads'
import SheetFrame from './SheetFrame.vue'
import { text, words } from './words'

const { frame } = defineProps<{ frame: Frame }>()
const emit = defineEmits<{ choose: [target: Target]; close: [] }>()

const { game, open } = useVale()
const ideas = computed(() =>
  suggestions(game.value).map((idea) => ({ ...idea, said: text(idea.line), lead: leadOf(idea, frame) })),
)
const nextId = computed(() => ideas.value.find(({ lead }) => lead)?.id)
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

const follow = (lead: Lead): void => ('sheet' in lead ? open(lead.sheet) : emit('choose', lead.target))
</script>

<template>
  <SheetFrame :title="words('journal.title')" picture="notebook" :spoken @close="emit('close')">
    <section>
      <h3>{{ words('journal.next') }}</h3>
      <ul>
        <JournalIdea
          v-for="{ id, picture, area, said, lead } in ideas"
          :key="id"
          :picture
          :area
          :said
          :can-go="lead !== null"
          :is-next="id === nextId"
          @go="lead && follow(lead)"
        />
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
.tiles {
  --tile: 150px;
}
</style>
