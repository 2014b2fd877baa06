<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import IconSwap from '~icons/ph/arrows-left-right-bold'
import ArtPicture from '@/components/art/ArtPicture.vue'
import { type ElementId, ELEMENTS, type Stock } from '@/content/vale/elements'
import { line } from '@/services/lines'
import { elementName, heldIn, roomIn } from '@/services/vale/goods/bag'
import { useVale } from '../../session'
import type { Replies, Speech } from '../../talk/conversation'
import CountTile from '../CountTile.vue'
import { pilesOf } from '../piles'
import { elementWords, words } from '../words'

const { pet, sack, act } = defineProps<{ pet: string; sack: Stock; how: string; act: Replies['act'] }>()
const emit = defineEmits<{ say: [speech: Speech] }>()

const { game } = useVale()
const sides = computed(() => {
  const { bag } = game.value.vale
  return [
    { title: 'bag.title', picture: 'basket', from: bag, to: sack, way: 1, ask: 'putIn', done: 'wentIn' },
    { title: 'pets.sack', picture: 'sack', from: sack, to: bag, way: -1, ask: 'takeOut', done: 'cameOut' },
  ].map((side) => ({ ...side, held: pilesOf(side.from).filter(([id]) => !ELEMENTS[id].food) }))
})

const root = useTemplateRef('root')

/** One tap moves as much of a pile as fits. If none does, asking for one brings the reason. */
async function stow(
  { from, to, way, done }: (typeof sides.value)[number],
  element: ElementId,
): Promise<void> {
  const n = Math.max(1, Math.min(heldIn(from, element), roomIn(to, element)))
  if (!(await act({ type: 'stow', pet, element, count: way * n }))) return
  emit('say', {
    lines: [line(`valeSheets.pets.${done}`, { n, name: elementName(element, n) })],
    isGlad: true,
  })
  root.value?.querySelector<HTMLElement>(`[data-pile="${element}/${-way}"]`)?.focus({ preventScroll: true })
}
</script>

<template>
  <div ref="root" class="swap">
    <p>
      <IconSwap aria-hidden="true" /><span class="typed">{{ how }}</span>
    </p>
    <section v-for="side in sides" :key="side.way">
      <div class="side">
        <h3><ArtPicture :id="side.picture" :size="36" />{{ words(side.title) }}</h3>
        <div class="tiles">
          <CountTile
            v-for="[id, count] in side.held"
            :key="id"
            :label="elementWords(id)"
            :picture="ELEMENTS[id].picture"
            :count
            :aria-label="words(`pets.${side.ask}`, { name: elementName(id, count), n: count })"
            :data-pile="`${id}/${side.way}`"
            @click="stow(side, id)"
          />
        </div>
        <small v-if="side.held.length === 0">{{ words('pets.nothing') }}</small>
      </div>
    </section>
  </div>
</template>

<style scoped src="../sheets.css" />
<style scoped>
.swap {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: var(--s2);
  margin-top: var(--s4);
  text-align: center;
}
p {
  display: flex;
  grid-column: span 2;
  align-items: center;
  justify-content: center;
  gap: var(--s2);
}
svg {
  flex: none;
}
section {
  padding: var(--s2) 6px var(--s3);
  border-radius: var(--r-lg);
  background: var(--sky-tint);
}
section + section {
  background: var(--peach-tint);
}
/* The shorter side stays in sight beside the longer, so that a pile is seen to arrive. */
.side {
  position: sticky;
  top: var(--target-kid);
}
.side > h3 {
  justify-content: center;
  margin-top: 0;
}
.side > .tiles {
  --tile: clamp(68px, 10vw, 92px);
  --tile-art: 44px;
  --tile-text: var(--text-xs);
}
</style>
