<script setup lang="ts">
import { computed } from 'vue'
import ArtPicture from '@/components/art/ArtPicture.vue'
import ProgressWell from '@/components/play/ProgressWell.vue'
import SpeakButton from '@/components/play/SpeakButton.vue'
import type { Kin } from '@/services/vale/company/siblings'
import type { Standing } from '@/services/vale/tag/board'
import { PLAY_MS } from '@/services/vale/tag/round'
import { useHeroStore } from '@/stores/hero'
import PlayerFace from './PlayerFace.vue'
import { named, tagWords } from './words'

/** Who is It, and how long is left. */
const { game, kin } = defineProps<{ game: Standing; kin: Kin }>()

const hero = useHeroStore()
const isIt = computed(() => game.it === hero.id)
const who = computed(() => tagWords(isIt.value ? 'youAreIt' : 'isIt', { name: named(game.it, kin).name }))
const how = computed(() => tagWords(game.countdown ? 'ready' : isIt.value ? 'howToChase' : 'howToRun'))
const left = computed(() => tagWords('left', { n: game.secondsLeft }))
</script>

<template>
  <section class="tag" :class="{ it: isIt }" :aria-label="tagWords('title')" data-testid="tag">
    <PlayerFace :id="game.it" class="who" />
    <div class="words">
      <p role="status">
        <b class="typed">{{ who }}</b> {{ how }}
      </p>
      <div class="time" role="timer" :aria-label="left">
        <ArtPicture id="stopwatch" :size="20" />
        <ProgressWell :value="game.secondsLeft * 1000" :max="PLAY_MS" />{{ game.secondsLeft }}
      </div>
    </div>
    <SpeakButton class="speak" :text="`${who} ${how} ${left}.`" />
    <b v-if="game.countdown" :key="game.countdown" class="count" aria-hidden="true">{{ game.countdown }}</b>
  </section>
</template>

<style scoped>
.tag {
  position: relative;
  display: flex;
  align-items: center;
  align-self: center;
  gap: var(--s2);
  width: min(100%, 460px);
  padding: var(--s1) var(--s2);
  border-radius: var(--r-lg);
  background: var(--paper);
  box-shadow: 0 5px 0 var(--paper-edge);
  color: var(--ink);
  font: 500 var(--text-md) / 1.15 var(--font-display);
  --fill: var(--leaf);
  --well: 14px;
}
.it {
  background: #b81e4e;
  box-shadow: 0 5px 0 #7a1033;
  color: var(--white);
}
.who {
  width: 56px;
  padding: 2px;
  border-radius: 50%;
  background: var(--white);
  box-shadow: 0 0 0 3px #d12c58;
}
.words {
  flex: 1;
  min-width: 0;
}
p b {
  display: block;
  font-size: var(--text-xl);
  font-weight: 600;
}
.time {
  display: grid;
  grid-template-columns: auto 1fr 2ch;
  align-items: center;
  gap: var(--s1);
  font-variant-numeric: tabular-nums;
}
.speak {
  pointer-events: auto;
}
.count {
  position: absolute;
  top: calc(100% + var(--s2));
  left: calc(50% - var(--size) / 2);
  z-index: 1;
  display: grid;
  place-items: center;
  width: var(--size);
  height: var(--size);
  border: 4px solid var(--ink);
  border-radius: 50%;
  background: var(--white);
  color: var(--ink);
  font-size: calc(var(--size) * 0.65);
  animation: pop var(--t-pop) var(--ease-pop);
  --size: clamp(56px, 22vh - 84px, 110px);
}
/* There is room in the top row, between the place's name and the music. */
@media (min-width: 960px) {
  .tag {
    position: absolute;
  }
}
@keyframes pop {
  from {
    scale: 0.4;
  }
}
</style>
