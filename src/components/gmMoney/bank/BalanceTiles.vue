<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import ArtPicture from '@/components/art/ArtPicture.vue'
import { useGmWords } from '@/components/gm/parts/words'

const props = defineProps<{ purse: number; savings: number }>()

const { t } = useI18n()
const words = useGmWords()

const TILES = [
  { id: 'purse', picture: 'money-bag' },
  { id: 'savings', picture: 'bank' },
] as const

const wordsFor = (gp: number): string =>
  gp < 0 ? t('gmParts.owes', { amount: words.gold(-gp) }) : words.gold(gp)
</script>

<template>
  <div class="tiles">
    <p
      v-for="{ id, picture } in TILES"
      :key="id"
      :class="{ bad: props[id] < 0 }"
      :data-testid="id"
      :data-value="props[id]"
    >
      <ArtPicture :id="picture" :size="30" />
      <span class="typed"
        ><small>{{ t(`gmMoney.${id}`) }}</small> <b>{{ wordsFor(props[id]) }}</b></span
      >
    </p>
  </div>
</template>

<style scoped>
.tiles {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: var(--s2);
}
p {
  display: flex;
  align-items: center;
  gap: var(--s2);
  padding: var(--s2);
  border-radius: var(--r-sm);
  background: var(--bg);
  line-height: 1.2;
}
small {
  display: block;
  font-size: var(--text-xs);
}
b {
  font-weight: 600;
}
.bad {
  background: var(--bad-tint);
  color: var(--bad);
}
</style>
