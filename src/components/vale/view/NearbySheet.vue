<script setup lang="ts">
import ArtPicture from '@/components/art/ArtPicture.vue'
import KeeperFigure from '@/components/art/town/KeeperFigure.vue'
import SheetTitle from '@/components/play/SheetTitle.vue'
import AppSheet from '@/components/ui/AppSheet.vue'
import type { Target } from '@/services/vale/scene'
import { nearby } from '@/services/vale/stroll/targets'
import { useVale } from '../session'
import { labelOf, pictureOf, stateOf, words } from './labels'
import type { Frame } from './outing'

/** The world as a list, for the keyboard and the screen reader. It is made once, so that nothing moves under a finger. */
const { frame } = defineProps<{ frame: Frame }>()
defineEmits<{ choose: [target: Target]; close: [] }>()

const GROUPS = ['folk', 'things', 'ways'] as const
const SPOKEN = 5

function groupOf({ kind }: Target): (typeof GROUPS)[number] {
  if (kind === 'portal' || kind === 'door') return 'ways'
  return ['person', 'sibling', 'animal', 'pet', 'snail'].includes(kind) ? 'folk' : 'things'
}

const { people } = useVale().pack.value
const entries = nearby(frame.scene).map(({ target, steps, direction }) => ({
  target,
  keeper: target.kind === 'person' ? people[target.person] : undefined,
  name: labelOf(target, frame.world.area.id),
  state: stateOf(target),
  where:
    steps < 1 ? words('nearby.here') : words('nearby.steps', { n: steps, way: words(`ways.${direction}`) }),
}))
const groups = GROUPS.map((id) => ({
  id,
  list: entries.filter(({ target }) => groupOf(target) === id),
})).filter(({ list }) => list.length > 0)
const spoken = [
  words('nearby.how'),
  ...entries.slice(0, SPOKEN).map(({ name, where }) => `${name}, ${where}.`),
].join(' ')
</script>

<template>
  <AppSheet :label="words('dock.nearby')" mood="play" lang="en" @close="$emit('close')">
    <SheetTitle picture="compass" :title="words('dock.nearby')" :spoken="spoken" />
    <p>{{ words('nearby.how') }}</p>
    <section v-for="{ id, list } in groups" :key="id">
      <h3>{{ words(`nearby.${id}`) }}</h3>
      <ul>
        <li v-for="{ target, keeper, name, state, where } in list" :key="`${target.kind}/${target.id}`">
          <button type="button" @click="$emit('choose', target)">
            <KeeperFigure v-if="keeper" class="picture" :keeper="keeper" />
            <ArtPicture v-else :id="pictureOf(target)" class="picture" />
            <span>
              <b class="typed">{{ name }}</b> <small>{{ state ? `${state}, ${where}` : where }}</small>
            </span>
          </button>
        </li>
      </ul>
    </section>
  </AppSheet>
</template>

<style scoped>
h3 {
  margin: var(--s4) 0 var(--s2);
  font-size: var(--text-lg);
}
ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(260px, 1fr));
  gap: var(--s3) var(--s2);
  margin: 0;
  padding: 0;
  list-style: none;
}
button {
  display: flex;
  align-items: center;
  gap: var(--s3);
  width: 100%;
  height: 100%;
  min-height: var(--target-kid);
  padding: var(--s1) var(--s3);
  border-radius: var(--r-md);
  background: var(--white);
  box-shadow:
    inset 0 0 0 2px var(--paper-2),
    0 4px 0 var(--paper-edge);
  text-align: start;
}
.picture {
  flex: none;
  width: 48px;
  animation: none;
}
b {
  display: block;
  font: 600 var(--text-lg) / 1.1 var(--font-display);
}
small {
  color: var(--ink-soft);
  font-size: var(--text-sm);
}
</style>
