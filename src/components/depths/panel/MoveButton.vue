<script setup lang="ts">
import { computed, inject, useId } from 'vue'
import { useI18n } from 'vue-i18n'
import IconBarred from '~icons/ph/lock-simple-fill'
import ArtPicture from '@/components/art/ArtPicture.vue'
import type { Move } from '@/services/depths/moves'
import { whyNot } from '@/services/depths/play'
import { useFeedbackStore } from '@/stores/feedback'
import { SILVER_PICTURE } from '../explore/pictures'
import { useDelve } from '../session'
import { useLines } from '@/components/play/lines'
import { CARD_TITLE } from './card'

/** One that the rules would refuse stays in view, and says why. `instead` puts a question before the move. */
const { move, instead = undefined } = defineProps<{
  move: Move
  label: string
  silver?: number
  isNext?: boolean
  isQuiet?: boolean
  instead?: () => void
}>()

const { t } = useI18n()
const { text } = useLines()
const delve = useDelve()
const feedback = useFeedbackStore()
const id = useId()
const titleId = inject(CARD_TITLE, '')
const refusal = computed(() => delve.game.value && whyNot(delve.game.value, move))

function tap(): void {
  feedback.play(refusal.value ? 'refuse' : 'tap')
  if (refusal.value) return
  if (instead) instead()
  else void delve.move(move)
}
</script>

<template>
  <button
    :id="id"
    class="move-button"
    :class="{ next: isNext, quiet: isQuiet }"
    type="button"
    :aria-labelledby="`${id} ${titleId}`"
    :aria-disabled="Boolean(refusal)"
    :aria-describedby="refusal ? `${id}-why` : undefined"
    :data-testid="`move-${move.type}`"
    @click="tap"
  >
    {{ label }}
    <span v-if="silver !== undefined" class="price">
      <ArtPicture :id="SILVER_PICTURE" />{{ silver }}
      <span class="visually-hidden">{{ t('depthsExplore.bar.silver') }}</span>
    </span>
  </button>
  <p v-if="refusal" :id="`${id}-why`" class="why" data-testid="why-not">
    <IconBarred aria-hidden="true" />{{ text(refusal) }}
  </p>
</template>

<style scoped>
.move-button {
  display: grid;
  flex: 1 0 auto;
  place-content: center;
  justify-items: center;
  gap: 2px;
  min-width: 4.2em;
  max-width: 100%;
  min-height: var(--target-kid);
  padding: 0 0.55em;
  border-radius: var(--r-md);
  background: var(--sky);
  box-shadow:
    inset 0 3px 0 #ffffff80,
    0 4px 0 var(--sky-deep);
  transition: translate var(--t-press);
}
.quiet {
  flex-grow: 0;
  margin-inline-start: auto;
  background: var(--paper);
  box-shadow:
    inset 0 0 0 2px var(--paper-edge),
    0 4px 0 var(--paper-edge);
}
.next {
  background: var(--action);
  box-shadow: var(--shadow-action);
}
[aria-disabled='false']:active {
  translate: 0 4px;
}
.move-button[aria-disabled='true'] {
  background: var(--paper-2);
  box-shadow: none;
  color: var(--ink-soft);
  cursor: default;
}
.price {
  display: flex;
  align-items: center;
  gap: 0.15em;
}
.price img {
  width: 1.2em;
}
.why {
  display: flex;
  flex: 100%;
  order: 1;
  gap: 0.3em;
  color: var(--berry-deep);
  font-size: 0.875em;
  font-weight: 500;
}
</style>
