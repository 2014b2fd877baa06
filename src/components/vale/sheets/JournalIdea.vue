<script setup lang="ts">
import IconGo from '~icons/ph/arrow-fat-right-fill'
import ArtPicture from '@/components/art/ArtPicture.vue'
import SpeakButton from '@/components/play/SpeakButton.vue'
import PlayButton from '@/components/ui/PlayButton.vue'
import { AREA_PICTURES } from '@/content/vale/atlas'
import type { AreaId } from '@/model/vale/terms'
import { line } from '@/services/lines'
import { text, words } from './words'

/** One thing to try. If the journal knows the way, all of it is a button. */
defineProps<{ picture: string; said: string; area?: AreaId; canGo: boolean; isNext: boolean }>()
defineEmits<{ go: [] }>()
</script>

<template>
  <li>
    <component :is="canGo ? PlayButton : 'div'" class="idea" @click="canGo && $emit('go')">
      <span class="stage rayed"><ArtPicture :id="picture" /></span>
      <span class="said">{{ said }}</span>
      <span v-if="area" class="area">
        <ArtPicture :id="AREA_PICTURES[area]" :size="32" />{{ text(line(`valeView.areaTitles.${area}`)) }}
      </span>
      <span v-if="canGo" class="go" :class="{ next: isNext }">
        {{ words('journal.go') }}<IconGo aria-hidden="true" />
      </span>
    </component>
    <SpeakButton class="speak" :text="said" />
  </li>
</template>

<style scoped>
li {
  position: relative;
}
li > .idea {
  display: grid;
  grid-template: 'stage said .' minmax(52px, 1fr) 'stage area go' auto / auto minmax(0, 1fr) 64px;
  gap: var(--s1) 0;
  align-items: center;
  width: 100%;
  padding: var(--s2);
  border-radius: var(--r-lg);
  background: var(--white);
  font: 500 clamp(1rem, 4vw, var(--text-lg)) / 1.2 var(--font-display);
  text-align: start;
}
.stage {
  display: grid;
  grid-area: stage;
  place-items: center;
  width: clamp(68px, 12vw, 100px);
  aspect-ratio: 1;
  margin-right: var(--s3);
  border-radius: var(--r-md);
  --hue: var(--sky);
  --tint: var(--sky-tint);
}
.stage > img {
  width: 76%;
}
.said {
  grid-area: said;
}
.area,
.go {
  display: flex;
  align-items: center;
  gap: var(--s1);
  color: var(--grape-deep);
  font-size: var(--text-md);
  font-weight: 600;
}
.area {
  grid-area: area;
}
.go {
  grid-area: go;
  justify-content: center;
  height: 36px;
  border-radius: var(--r-pill);
  background: var(--grape-tint);
}
.go.next {
  background: var(--action);
  color: var(--ink);
}
.speak {
  position: absolute;
  top: 0;
  right: var(--s2);
}
</style>
