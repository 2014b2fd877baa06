<script setup lang="ts">
import ArtPicture from '@/components/art/ArtPicture.vue'

/** A Power's picture in a magic circle, which glows and turns while the Power is `lit`. */
defineProps<{ picture: string; lit?: boolean }>()
</script>

<template>
  <span class="spell-sigil" :class="{ lit }">
    <svg viewBox="-50 -50 100 100" aria-hidden="true">
      <circle r="47" fill="var(--ring)" stroke="var(--trim)" stroke-width="3" />
      <path
        v-for="point in 12"
        :key="point"
        :d="
          point % 2
            ? 'M0-45l1.3 3.2 3.2 1.3-3.2 1.3L0-36l-1.3-3.2-3.2-1.3 3.2-1.3z'
            : 'M0-42l1.5 1.5L0-39l-1.5-1.5z'
        "
        :transform="`rotate(${point * 30})`"
        fill="var(--trim)"
      />
      <circle r="34" fill="var(--white)" stroke="var(--trim)" stroke-width="2" />
    </svg>
    <ArtPicture :id="picture" />
  </span>
</template>

<style scoped>
.spell-sigil {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  place-items: center;
  aspect-ratio: 1;
  border-radius: 50%;
  --ring: #a396c4;
  --trim: var(--paper-2);
}
.spell-sigil > * {
  grid-area: 1 / 1;
  width: 100%;
}
.spell-sigil > img {
  z-index: 1;
  width: 52%;
}
.lit {
  box-shadow: 0 0 16px 3px #ffcb2eaa;
  --ring: var(--grape-deep);
  --trim: var(--sun);
}
@media (prefers-reduced-motion: no-preference) {
  .lit svg {
    animation: turn 24s linear infinite;
  }
}
@keyframes turn {
  to {
    rotate: 1turn;
  }
}
</style>
