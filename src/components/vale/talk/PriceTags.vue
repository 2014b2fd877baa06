<script setup lang="ts">
import { computed } from 'vue'
import IconCheck from '~icons/ph/check-bold'
import ArtPicture from '@/components/art/ArtPicture.vue'
import { useLines } from '@/components/play/lines'
import { ELEMENTS, type Stock } from '@/content/vale/elements'
import { line } from '@/services/lines'
import { countOf, elementName, entriesOf } from '@/services/vale/goods/bag'
import { useVale } from '../session'

/** Elements as pictures. With `toPay`, each also says how many the hero has. */
const { stock, toPay } = defineProps<{ stock: Stock; toPay?: boolean }>()

const { game } = useVale()
const { text } = useLines()
const tags = computed(() =>
  entriesOf(stock).map(([id, count]) => {
    const args = { name: elementName(id, count), count, have: countOf(game.value.vale, id) }
    return {
      picture: ELEMENTS[id].picture,
      isMet: toPay && args.have >= count,
      shown: toPay
        ? text(line('valePeople.talk.have', { ...args, have: Math.min(args.have, count) }))
        : count,
      spoken: text(line(`valePeople.talk.${toPay ? 'haveNamed' : 'amount'}`, args)),
    }
  }),
)
</script>

<template>
  <span class="price-tags">
    <span
      v-for="tag in tags"
      :key="tag.picture"
      :class="{ met: tag.isMet }"
      role="img"
      :aria-label="tag.spoken"
    >
      <ArtPicture :id="tag.picture" :size="28" />{{ tag.shown }}<IconCheck v-if="tag.isMet" />
    </span>
  </span>
</template>

<style scoped>
.price-tags {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: var(--s1);
}
.price-tags > span {
  display: flex;
  align-items: center;
  gap: 3px;
  padding: 2px var(--s2) 2px var(--s1);
  border-radius: var(--r-pill);
  background: var(--paper-2);
  color: var(--ink);
  font: 600 var(--text-md) / 1 var(--font-display);
  white-space: nowrap;
}
.price-tags > .met {
  background: var(--leaf-tint);
  color: var(--leaf-deep);
}
</style>
