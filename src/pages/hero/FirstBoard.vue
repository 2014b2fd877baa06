<script setup lang="ts">
import { computed } from 'vue'
import BoardHeading from '@/components/quest/BoardHeading.vue'
import QuestBoard from '@/components/quest/QuestBoard.vue'
import { sectionsOf } from '@/services/quests/boardSections'
import { useHeroStore } from '@/stores/hero'
import { useLaunchStore } from '@/stores/launch'

/** The portal's first cards, in their places, for the moment before Ionic and the router have started. */
const ON_A_SCREEN = 6

const hero = useHeroStore()
const launch = useLaunchStore()

const cards = computed(() =>
  sectionsOf(hero.board)
    .flatMap((section) => section.cards)
    .slice(0, ON_A_SCREEN),
)
</script>

<template>
  <main class="portal first">
    <div class="self"><span class="arch" /><span class="purse" /><span class="hand-0" /></div>
    <div class="quests">
      <BoardHeading :board="hero.board" />
      <QuestBoard :board="cards" mark="next" @pick="launch.tappedKey = $event.key" />
    </div>
  </main>
</template>

<style scoped src="./PortalPage.css" />

<style scoped>
.first {
  position: absolute;
  inset: var(--safe-top) 0 var(--safe-bottom);
  height: auto;
}
</style>
