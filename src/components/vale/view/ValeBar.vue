<script setup lang="ts">
import { computed } from 'vue'
import ArtPicture from '@/components/art/ArtPicture.vue'
import BackButton from '@/components/play/BackButton.vue'
import MuteButton from '@/components/play/MuteButton.vue'
import { effectsIn } from './gist'
import { words } from './labels'
import type { Frame } from './outing'

/** Where the hero is, the hour, and what is working on them. */
const { frame } = defineProps<{ frame: Frame }>()
defineEmits<{ leave: [] }>()

const clockText = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`

const effects = computed(() => effectsIn(frame))
const watch = computed(() => (frame.world.moment.isNight ? 'night' : 'day'))
</script>

<template>
  <header>
    <div class="place night">
      <BackButton :label="words('leave')" @click="$emit('leave')" />
      <div aria-live="polite">
        <h1>{{ words(`areaTitles.${frame.world.area.id}`) }}</h1>
        <p><ArtPicture :id="watch === 'night' ? 'crescent-moon' : 'sun'" />{{ words(watch) }}</p>
      </div>
    </div>
    <MuteButton class="mute" />
    <ul v-if="effects.length > 0" :aria-label="words('effects.title')">
      <li v-for="{ id, picture, secondsLeft } in effects" :key="id" class="night" :data-effect="id">
        <ArtPicture :id="picture" />{{ words(`effects.${id}`) }} <b>{{ clockText(secondsLeft) }}</b>
      </li>
    </ul>
  </header>
</template>

<style scoped>
header {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-between;
  gap: var(--s3) var(--s2);
}
.place {
  display: flex;
  align-items: center;
  gap: var(--s1);
  padding-inline-end: var(--s4);
  border-radius: var(--r-lg);
}
.place,
.mute {
  pointer-events: auto;
}
h1 {
  font-size: clamp(1.15rem, 3.6vmin, var(--text-xl));
  line-height: 1.1;
  word-spacing: 0.08em;
}
p,
li {
  display: flex;
  align-items: center;
  gap: var(--s1);
  font: 500 var(--text-md) / 1.2 var(--font-display);
}
p {
  color: var(--on-night-soft);
}
img {
  width: 1.3em;
}
ul {
  display: flex;
  flex-wrap: wrap;
  gap: var(--s2);
  width: 100%;
  margin: 0;
  padding: 0;
}
li {
  padding: 2px var(--s3) 2px var(--s2);
  border-radius: var(--r-pill);
}
b {
  min-width: 2em;
  font-variant-numeric: tabular-nums;
}
</style>
