<script setup lang="ts">
import ArtPicture from '@/components/art/ArtPicture.vue'

/** The head of a card: one thing, large, in sunbeams. */
defineProps<{
  name: string
  picture: string
  hue: 'leaf' | 'sky' | 'grape' | 'peach'
  /** A small picture in the corner, for what is true of it. */
  badge?: string
  look?: 'shadow' | 'faint' | 'lively'
}>()
</script>

<template>
  <div class="show-case">
    <div class="stage rayed" :style="{ '--hue': `var(--${hue})`, '--tint': `var(--${hue}-tint)` }">
      <ArtPicture :id="picture" class="star" :class="look" />
      <ArtPicture v-if="badge" :id="badge" class="badge" />
    </div>
    <div class="about">
      <h3 class="typed">{{ name }}</h3>
      <slot />
    </div>
  </div>
</template>

<style scoped>
.show-case {
  display: flex;
  align-items: center;
  gap: clamp(var(--s3), 3vw, var(--s5));
}
.stage {
  position: relative;
  display: grid;
  flex: none;
  place-items: center;
  width: clamp(120px, min(38vw, 26vh), 210px);
  aspect-ratio: 1;
  border: 4px solid var(--white);
  border-radius: var(--r-lg);
  box-shadow: 0 5px 0 var(--paper-edge);
}
.star {
  width: 78%;
}
.shadow {
  filter: brightness(0);
  opacity: 0.3;
}
.faint {
  opacity: 0.55;
}
.lively {
  transform-origin: bottom;
  animation: hop calc(var(--t-idle) / 4) ease-in-out 8 alternate;
}
.badge {
  position: absolute;
  top: 3%;
  right: 3%;
  width: 28%;
}
.about {
  display: grid;
  flex: 1;
  gap: var(--s1);
  min-width: 0;
  font: 500 clamp(1rem, 4vw, var(--text-lg)) / 1.2 var(--font-display);
}
h3 {
  font-size: clamp(var(--text-lg), 6vw, var(--text-2xl));
  line-height: 1.1;
}
@keyframes hop {
  to {
    translate: 0 -7%;
    rotate: 4deg;
  }
}
</style>
