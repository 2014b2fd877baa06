<script setup lang="ts">
import { type ElementId, ELEMENTS } from '@/content/vale/elements'
import ShowCase from '../ShowCase.vue'
import TipList from '../TipList.vue'
import { elementWords, words } from '../words'
import type { Facts } from './facts'
import HexagramArt from './HexagramArt.vue'

defineProps<{ element: ElementId; facts: Facts }>()
</script>

<template>
  <div>
    <ShowCase
      :name="elementWords(element)"
      :picture="ELEMENTS[element].picture"
      hue="peach"
      :look="facts.isMet ? undefined : 'shadow'"
    >
      <p>{{ facts.have }}</p>
      <p class="sign">
        <HexagramArt :hexagram="ELEMENTS[element].hexagram" />
        <span>
          <small>{{ words('element.hexagram', { n: ELEMENTS[element].hexagram }) }}</small>
          {{ elementWords(element, 'hexagram') }}
        </span>
      </p>
    </ShowCase>
    <p class="why">{{ elementWords(element, 'why') }}</p>
    <TipList :title="words('element.for')" :tips="facts.uses" />
    <TipList :title="words('element.where')" :tips="facts.ways" />
  </div>
</template>

<style scoped>
.sign {
  display: flex;
  align-items: center;
  gap: var(--s2);
  margin-top: var(--s1);
  color: var(--grape-deep);
  font-weight: 600;
}
svg {
  width: 2.5em;
}
small {
  display: block;
  font-size: var(--text-sm);
  font-weight: 500;
}
.why {
  margin-top: var(--s4);
  color: var(--ink-soft);
}
</style>
