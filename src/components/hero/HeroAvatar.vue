<script setup lang="ts">
import ArtPicture from '@/components/art/ArtPicture.vue'
import HeroFigure from '@/components/art/HeroFigure.vue'
import type { HeroPose } from '@/components/art/poses'
import type { Hero } from '@/model/rows'
import { faceOf } from '@/services/hero/roster'
import { handsOf } from '@/services/items/equipment'
import { ITEM_RULES } from '@/services/items/ItemRules'
import { useFamilyStore } from '@/stores/family'
import { computed } from 'vue'

/** A hero as they stand now, holding their two tools. An empty hand holds their class's own gear. */
const { hero, pose = 'idle' } = defineProps<{ hero: Hero; pose?: HeroPose }>()

const family = useFamilyStore()
const held = computed(() =>
  handsOf(family.state, hero.id, family.today).map((name) => name && ITEM_RULES[name].id),
)
</script>

<template>
  <HeroFigure :face="faceOf(family.state, hero.id)" :hero-class="hero.heroClass" :pose="pose">
    <template v-if="held[0]" #left-hand><ArtPicture :id="held[0]" /></template>
    <template v-if="held[1]" #right-hand><ArtPicture :id="held[1]" /></template>
  </HeroFigure>
</template>

<style scoped>
img {
  width: 100%;
}
</style>
