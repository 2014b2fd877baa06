<script setup lang="ts">
import IconTo from '~icons/ph/arrow-fat-right-fill'
import ArtPicture from '@/components/art/ArtPicture.vue'
import PriceTags from '../talk/PriceTags.vue'
import type { Tip } from './tips'

defineProps<{ title?: string; tips: Tip[] }>()
</script>

<template>
  <section v-if="tips.length > 0">
    <h3 v-if="title">{{ title }}</h3>
    <ul>
      <li v-for="tip in tips" :key="tip.text">
        <span class="pictures">
          <ArtPicture :id="tip.picture" />
          <template v-if="tip.then"><IconTo aria-hidden="true" /><ArtPicture :id="tip.then" /></template>
        </span>
        <div class="typed">
          <p>{{ tip.text }}</p>
          <PriceTags v-if="tip.needs" class="needs" :stock="tip.needs" to-pay />
        </div>
      </li>
    </ul>
  </section>
</template>

<style scoped src="./sheets.css" />
<style scoped>
ul {
  display: grid;
  gap: var(--s2);
  margin: var(--s2) 0 0;
  padding: 0;
  list-style: none;
}
li {
  display: flex;
  align-items: center;
  gap: var(--s3);
  padding: var(--s2) var(--s3) var(--s2) var(--s2);
  border-radius: var(--r-md);
  background: var(--sky-tint);
  font: 500 clamp(1rem, 4vw, 1.15rem) / 1.2 var(--font-display);
}
.pictures {
  display: flex;
  flex: none;
  align-items: center;
  color: var(--sky-deep);
  font-size: var(--text-xs);
}
.pictures > img {
  width: clamp(40px, 7vw, 52px);
}
li .needs {
  justify-content: flex-start;
  margin-top: var(--s1);
}
</style>
