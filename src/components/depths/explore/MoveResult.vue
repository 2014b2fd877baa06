<script setup lang="ts">
import { onUnmounted, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import IconPassed from '~icons/ph/check-bold'
import IconFailed from '~icons/ph/x-bold'
import { isStill } from '@/components/ui/motion'
import DieFace from '../dice/DieFace.vue'
import { useLines } from '@/components/play/lines'
import EffectChips from './EffectChips.vue'
import type { Result } from './results'

const ROLL_MS = 500

defineProps<{ result: Result }>()

const { t } = useI18n()
const { text } = useLines()

const isRolling = ref(!isStill())
const timer = setTimeout(() => (isRolling.value = false), ROLL_MS)
onUnmounted(() => clearTimeout(timer))
</script>

<template>
  <div class="move-result" :class="{ rolling: isRolling && result.checks.length }" data-testid="move-result">
    <div v-for="({ dice, plus, atLeast, isPassed }, index) in result.checks" :key="index" class="check">
      <span v-for="(face, at) in dice" :key="at" class="die">
        <DieFace :face="face" kind="plain" :is-rolling="isRolling" />
      </span>
      <b v-if="plus">{{ plus < 0 ? `−${-plus}` : `+${plus}` }}</b>
      <b class="verdict told" :class="{ passed: isPassed }">
        <component :is="isPassed ? IconPassed : IconFailed" aria-hidden="true" />
        {{
          t(isPassed ? 'depthsExplore.passed' : 'depthsExplore.failed', {
            total: dice.reduce((sum, face) => sum + face, plus),
            atLeast,
          })
        }}
      </b>
    </div>
    <p v-if="result.lines.length" class="told typed">{{ result.lines.map(text).join(' ') }}</p>
    <EffectChips v-if="result.gains.length" class="told gains" :effects="result.gains" />
  </div>
</template>

<style scoped>
.move-result {
  display: grid;
  gap: var(--s2);
  padding: var(--s2) var(--s3);
  border-radius: var(--r-md);
  background: var(--night-2);
  color: var(--white);
  text-align: start;
  animation: arrive var(--t-pop) var(--ease-pop);
}
.check {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 6px;
}
.die,
.die > * {
  width: 2.4em;
}
b {
  font-weight: 600;
}
.verdict {
  display: flex;
  align-items: center;
  gap: var(--s1);
  color: var(--berry-tint);
}
.passed {
  color: var(--leaf);
}
p {
  font-weight: 500;
  line-height: 1.25;
}
.told {
  transition: opacity var(--t-pop);
}
.rolling .told {
  opacity: 0;
}
@keyframes arrive {
  from {
    scale: 0.8;
    opacity: 0;
  }
}
</style>
