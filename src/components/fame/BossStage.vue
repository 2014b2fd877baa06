<script setup lang="ts">
import { onUnmounted, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import BattleArena from '@/components/art/BattleArena.vue'
import type { Boss } from '@/services/fame/boss'
import { useFeedbackStore } from '@/stores/feedback'
import BossFigure from './BossFigure.vue'
import FamilyParty from './FamilyParty.vue'
import { useFameWords } from './words'

const GIGGLE_MS = 700

defineProps<{ boss?: Boss }>()

const { t } = useI18n()
const feedback = useFeedbackStore()
const words = useFameWords()

const isGiggling = ref(false)
let timer: ReturnType<typeof setTimeout> | undefined
onUnmounted(() => clearTimeout(timer))

/** A tap only makes it laugh, which shows a child that quests are what hurt it. */
function tickle(): void {
  feedback.play('run')
  isGiggling.value = true
  clearTimeout(timer)
  timer = setTimeout(() => (isGiggling.value = false), GIGGLE_MS)
}
</script>

<template>
  <div class="boss-stage">
    <div class="ground">
      <BattleArena class="arena" />
      <FamilyParty class="party" :pose="boss?.state === 'beaten' ? 'cheer' : 'idle'" />
      <button
        v-if="boss"
        type="button"
        :aria-label="t('boss.poke', { boss: words.boss(boss) })"
        @click="tickle"
      >
        <BossFigure class="figure" :boss="boss" :pose="isGiggling ? 'cheer' : 'still'" />
      </button>
    </div>
  </div>
</template>

<style scoped>
.boss-stage {
  display: grid;
  place-items: end center;
  container-type: size;
}
.ground {
  position: relative;
  display: flex;
  align-items: flex-end;
  justify-content: center;
  width: min(100cqw, 165cqh);
  padding-bottom: 6cqmin;
}
.arena {
  position: absolute;
  inset: auto 0 0;
}
.party {
  width: 38%;
  margin-bottom: 1%;
}
button {
  position: relative;
  width: min(62%, 92cqh);
  border-radius: var(--r-xl);
}
.figure {
  transform-origin: 50% 95%;
  animation: loom var(--t-idle) ease-in-out infinite;
}
/* On a tall screen it towers behind the heroes. */
@container (aspect-ratio < 0.95) {
  .ground {
    justify-content: flex-end;
    padding-bottom: 13cqw;
  }
  .arena {
    height: 32cqw;
  }
  .party {
    position: absolute;
    z-index: 1;
    inset: auto auto 4cqw 4cqw;
    width: 48%;
    pointer-events: none;
  }
  button {
    width: 86%;
  }
}
@keyframes loom {
  50% {
    scale: 1.02 0.97;
  }
}
</style>
