<script setup lang="ts">
import { computed } from 'vue'
import ArtPicture from '@/components/art/ArtPicture.vue'
import PlayDialog from '@/components/play/PlayDialog.vue'
import PlayButton from '@/components/ui/PlayButton.vue'
import type { Round } from '@/model/vale/presence'
import type { Kin } from '@/services/vale/company/siblings'
import PlayerFace from './PlayerFace.vue'
import { named, tagWords } from './words'

/** Everyone's tags, in the order in which they came to play. Nobody wins or loses. */
const { scores, kin } = defineProps<{ scores: Round['scores']; kin: Kin }>()
defineEmits<{ again: []; done: [] }>()

const rows = computed(() =>
  scores
    .map(({ id, tags }) => ({
      ...named(id, kin),
      score: tagWords(tags > 0 ? 'ending.tags' : 'ending.noTags', { n: tags }),
    }))
    .filter(({ name }) => name),
)
const spoken = computed(() => rows.value.map((row) => tagWords('ending.score', row)).join(' '))
</script>

<template>
  <PlayDialog
    class="ending"
    :title="tagWords('ending.title')"
    :spoken
    hue="sun"
    late
    @dismiss="$emit('done')"
  >
    <template #art><ArtPicture id="party-popper" /></template>
    <ul>
      <li v-for="{ id, name, score } in rows" :key="id">
        <PlayerFace :id />
        <span
          ><b class="typed">{{ name }}</b> {{ score }}</span
        >
      </li>
    </ul>
    <template #buttons>
      <PlayButton tone="action" picture="running-shoe" @click="$emit('again')">
        {{ tagWords('ending.again') }}
      </PlayButton>
      <PlayButton picture="paw-prints" @click="$emit('done')">{{ tagWords('ending.done') }}</PlayButton>
    </template>
  </PlayDialog>
</template>

<style scoped>
.ending :deep(.art) {
  --art: clamp(90px, 16vh, 200px);
}
ul {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: var(--s2);
  width: 100%;
  margin: 0;
  padding: 0;
}
li {
  display: flex;
  align-items: center;
  gap: var(--s1);
  padding: var(--s1);
  border-radius: var(--r-md);
  background: var(--white);
  font: 500 var(--text-md) / 1.1 var(--font-display);
  text-align: start;
}
span {
  min-width: 0;
}
b {
  display: block;
  font-size: var(--text-lg);
  font-weight: 600;
}
</style>
