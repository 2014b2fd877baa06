<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import IconMatched from '~icons/ph/check-fat-fill'
import IconFar from '~icons/ph/lock-simple-fill'
import ArtPicture from '@/components/art/ArtPicture.vue'
import { manoeuvreKey } from '@/content/depths/wordKeys'
import type { Line } from '@/model/line'
import { moveName } from '@/services/depths/combat/words'
import { describeEffects } from '@/services/depths/effects/describe'
import PairBadge from '../../dice/PairBadge.vue'
import { useLines } from '@/components/play/lines'
import CoachPointer from '../coach/CoachPointer.vue'
import { panelLine, rangeText } from '../words'
import type { Card } from './attack'

const { card, isShifted } = defineProps<{
  card: Card
  /** The target, whose interrupt would meet it. */
  creature: string
  isShifted: boolean
  isBest: boolean
  isPointed: boolean
}>()

const { t } = useI18n()
const { text } = useLines()

const state = computed(() => {
  if (card.cost === null) return 'waiting'
  return card.isMatched ? 'matched' : card.isReachable ? 'reachable' : 'far'
})
const cost = computed((): Line | null => {
  if (card.cost === null) return null
  if (card.isMatched) return panelLine(card.isExact ? 'card.exact' : 'card.strike')
  if (card.isBarred) return panelLine('card.blocked')
  if (!card.isReachable) return panelLine('card.far', { n: card.cost })
  if (isShifted) return panelLine('card.toGo', { n: card.route.length })
  return panelLine(card.cost === 0 ? 'card.free' : 'card.cost', { n: card.cost })
})
</script>

<template>
  <button
    class="manoeuvre-card"
    type="button"
    :aria-disabled="!card.isReachable"
    data-testid="manoeuvre"
    :data-manoeuvre="card.manoeuvre.id"
    :data-state="state"
    :data-cost="card.cost"
  >
    <b class="name">{{ t(`${manoeuvreKey(card.manoeuvre.id)}.name`) }}</b>
    <span class="numbers">
      <PairBadge :pair="card.manoeuvre.pair" />
      <span class="damage">
        <ArtPicture id="collision" />{{ rangeText(card) }}
        <span class="visually-hidden">{{ t('depthsCombat.damage') }}</span>
      </span>
    </span>
    <span class="extras">
      <span v-for="(line, at) in describeEffects(card.manoeuvre.also ?? [])" :key="at" class="also">
        {{ text(line) }}
      </span>
      <span v-if="card.interrupt" class="interrupt">
        <ArtPicture id="shield" />
        {{
          text(panelLine('block', { name: moveName(creature, card.interrupt.id), less: card.interrupt.less }))
        }}
      </span>
    </span>
    <span class="cost">
      <IconMatched v-if="state === 'matched'" aria-hidden="true" />
      <IconFar v-else-if="state === 'far'" aria-hidden="true" />
      {{ cost ? text(cost) : t('depthsCombat.card.waiting') }}
    </span>
    <span v-if="isBest" class="best" data-testid="best-mark">{{ t('depthsCombat.card.best') }}</span>
    <CoachPointer v-if="isPointed" />
  </button>
</template>

<style scoped src="./ManoeuvreCard.css" />
