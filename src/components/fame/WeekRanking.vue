<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import HeroHead from '@/components/art/HeroHead.vue'
import SpeakButton from '@/components/play/SpeakButton.vue'
import { rankingOf } from '@/services/fame/wins'
import { faceOf } from '@/services/hero/roster'
import { useFamilyStore } from '@/stores/family'

const { t } = useI18n()
const family = useFamilyStore()

const ranks = computed(() =>
  rankingOf(family.state, family.today).map(({ heroId, place, wins }) => ({
    heroId,
    place,
    name: family.state.hero.get(heroId)?.name,
    wins: t('crier.rankWins', wins),
  })),
)
</script>

<template>
  <section v-if="ranks.length" class="ranking night" data-testid="ranking">
    <header>
      <h2>{{ t('crier.ranking') }}</h2>
      <SpeakButton :text="ranks.map((rank) => t('crier.rank', rank)).join(' ')" />
    </header>
    <ol>
      <li v-for="{ heroId, place, name, wins } in ranks" :key="heroId">
        <b>{{ place }}</b>
        <HeroHead class="face" :face="faceOf(family.state, heroId)" />
        <span class="name typed"
          >{{ name }} <small>{{ wins }}</small></span
        >
      </li>
    </ol>
  </section>
</template>

<style scoped>
.ranking {
  padding: 0 2px var(--s3) var(--s4);
  border-radius: var(--r-lg);
  font-size: var(--text-lg);
}
header,
li {
  display: flex;
  align-items: center;
  gap: var(--s2);
}
header {
  min-height: var(--target);
}
h2,
.name {
  flex: 1;
}
h2 {
  font-size: var(--text-xl);
}
b {
  display: grid;
  flex: none;
  place-items: center;
  width: 1.7em;
  height: 1.7em;
  border-radius: 50%;
  background: var(--night-3);
}
.face {
  width: 56px;
}
small {
  display: block;
  color: var(--on-night-soft);
  font-size: var(--text-md);
}
</style>
