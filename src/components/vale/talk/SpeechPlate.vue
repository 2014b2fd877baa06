<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import ArtPicture from '@/components/art/ArtPicture.vue'
import KeeperFigure from '@/components/art/town/KeeperFigure.vue'
import { useLines } from '@/components/play/lines'
import SpeakButton from '@/components/play/SpeakButton.vue'
import type { PersonId } from '@/content/vale/people'
import { useVale } from '../session'
import type { Speech } from './conversation'
import GiftRow from './GiftRow.vue'
import PriceTags from './PriceTags.vue'

const { person, speech } = defineProps<{
  person: PersonId
  name: string
  speech: Speech
  /** What the speaker button reads after the speech. */
  then: string
  isAway: boolean
}>()

const { pack } = useVale()
const { text } = useLines()
const keeper = computed(() => pack.value.people[person])
const words = computed(() => speech.lines.map(text).join(' '))

const plate = useTemplateRef('plate')
defineExpose({ focus: () => plate.value?.focus({ preventScroll: true }) })
</script>

<template>
  <header :class="{ away: isAway }">
    <div class="portrait rayed">
      <KeeperFigure v-if="keeper" :keeper :glad="speech.isGlad" />
    </div>
    <h2>{{ name }}</h2>
    <div ref="plate" class="plate" tabindex="-1">
      <SpeakButton class="speak" :text="`${words} ${then}`" />
      <p class="typed" role="status">{{ words }}</p>
      <div v-if="speech.shown" class="shown">
        <span v-for="({ picture, needs }, index) in speech.shown" :key="index">
          <ArtPicture :id="picture" :size="40" />
          <PriceTags v-if="needs" :stock="needs" />
        </span>
      </div>
      <GiftRow v-if="speech.gifts" :beats="speech.gifts" />
    </div>
  </header>
</template>

<style scoped>
/* It stays in sight over a long list, since every answer appears in it. */
header {
  position: sticky;
  z-index: 1;
  top: calc(-1 * var(--s5));
  display: grid;
  grid-template: 'portrait name' auto 'plate plate' auto / auto minmax(0, 1fr);
  gap: var(--s2) var(--s3);
  margin: calc(-1 * var(--s5)) calc(-1 * var(--s4)) var(--s1);
  padding: var(--s3) var(--s4);
  background: var(--paper);
}
.portrait {
  display: grid;
  grid-area: portrait;
  align-self: start;
  width: clamp(76px, 13vh, 112px);
  aspect-ratio: 1;
  padding: 6px;
  border-radius: var(--r-lg);
  --hue: var(--sky);
  --tint: var(--sky-tint);
}
.away .portrait > * {
  opacity: 0.45;
}
h2 {
  grid-area: name;
  align-self: center;
  margin-right: 60px;
  font-size: clamp(var(--text-lg), 5.5vw, 1.75rem);
  line-height: 1.1;
}
.plate {
  position: relative;
  grid-area: plate;
  min-height: 92px;
  padding: var(--s3) var(--s2) var(--s3) var(--s4);
  border-radius: var(--r-lg);
  outline: 0;
  background: var(--night-2);
  box-shadow: 0 5px 0 var(--night);
  color: var(--white);
}
.plate:focus-visible {
  box-shadow: 0 5px 0 var(--night);
}
.plate::before {
  position: absolute;
  top: -7px;
  left: 36px;
  width: 20px;
  height: 20px;
  border-radius: 4px;
  background: inherit;
  content: '';
  rotate: 45deg;
}
.speak {
  float: right;
}
p {
  position: relative;
  font: 500 clamp(1.05rem, 4.6vw, 1.4rem) / 1.25 var(--font-display);
  word-spacing: 0.08em;
  pointer-events: none;
}
.shown,
.shown > span {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--s1);
}
.shown {
  clear: both;
  padding-top: var(--s2);
}
.shown > span {
  padding: var(--s1);
  border-radius: var(--r-sm);
  background: var(--paper);
}
@media (min-width: 600px) {
  header {
    grid-template: 'portrait name' 56px 'portrait plate' 1fr / auto minmax(0, 1fr);
    column-gap: var(--s4);
  }
  .portrait {
    width: 184px;
  }
  .plate::before {
    top: 30px;
    left: -8px;
  }
}
</style>
