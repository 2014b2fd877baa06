<script setup lang="ts">
import { onMounted, onUnmounted, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import IconDone from '~icons/ph/check-bold'
import { isStill } from '@/components/ui/motion'
import { type SoundName, useFeedbackStore } from '@/stores/feedback'
import DieFace from '../dice/DieFace.vue'
import EffectChips from '../explore/EffectChips.vue'
import { useDelve } from '../session'
import { useLines } from '@/components/play/lines'
import { isLetdown, isTriumph, type News } from './news'

const ROLL_MS = 700
const GAIN_SOUNDS: Record<string, SoundName> = { 'lose-silver': 'till', silver: 'coins', heal: 'drink' }

const { news } = defineProps<{ news: News }>()
const emit = defineEmits<{ told: []; close: [] }>()

const { t } = useI18n()
const { assist } = useDelve()
const { text, why } = useLines()
const feedback = useFeedbackStore()

const isRolling = ref(news.dice.length > 0 && !isStill())

function tell(): void {
  isRolling.value = false
  if (isTriumph(news)) feedback.celebrate('win')
  else feedback.play(isLetdown(news) ? 'untick' : (GAIN_SOUNDS[news.gains[0]?.do ?? ''] ?? 'claim'))
  emit('told')
}

let timer: ReturnType<typeof setTimeout> | undefined
onMounted(() => {
  if (!isRolling.value) return tell()
  feedback.play('roll')
  timer = setTimeout(tell, ROLL_MS)
})
onUnmounted(() => clearTimeout(timer))
</script>

<template>
  <div class="news-strip night" data-testid="panel-news">
    <div class="story" tabindex="0">
      <span v-if="news.dice.length" class="dice">
        <span v-for="(die, at) in news.dice" :key="at" data-testid="news-die" :data-value="die.face">
          <DieFace v-bind="die" :is-rolling="isRolling" />
        </span>
      </span>
      <div :class="{ untold: isRolling }">
        <p>{{ news.lines.map(text).join(' ') }}</p>
        <EffectChips v-if="news.gains.length" class="gains" :effects="news.gains" />
        <p v-if="assist" class="why">{{ news.lines.flatMap((line) => why(line) ?? []).join(' ') }}</p>
      </div>
    </div>
    <button type="button" :aria-label="t('depthsSheet.gotIt')" @click="emit('close')">
      <IconDone aria-hidden="true" />
    </button>
  </div>
</template>

<style scoped>
.news-strip {
  display: flex;
  align-items: center;
  gap: var(--s2);
  margin: var(--s1) var(--s2) var(--s2);
  padding: var(--s2) var(--s2) var(--s2) var(--s3);
  border-radius: var(--r-md);
  font-weight: 500;
  box-shadow: none;
  line-height: 1.25;
  animation: rise var(--t-pop) var(--ease-pop);
}
.story {
  flex: 1;
  max-height: 26vh;
  overflow: hidden auto;
}
.dice {
  display: flex;
  float: left;
  gap: var(--s1);
  margin: 2px var(--s2) 0 2px;
}
.dice > span {
  width: 2.3em;
}
.untold {
  opacity: 0;
}
.gains {
  margin-block: 2px;
}
.why {
  color: var(--on-night-soft);
  font-size: 0.875em;
}
button {
  display: grid;
  flex: none;
  place-items: center;
  width: var(--target);
  height: var(--target);
  border-radius: 50%;
  background: var(--night-3);
}
@media (min-width: 760px) and (min-height: 600px) {
  .dice > span {
    width: 3.4em;
  }
  button {
    --target: var(--target-kid);
  }
}
@keyframes rise {
  from {
    translate: 0 60%;
    opacity: 0;
  }
}
</style>
