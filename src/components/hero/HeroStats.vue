<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import IconSwap from '~icons/ph/user-switch-fill'
import ArtPicture from '@/components/art/ArtPicture.vue'
import { useNavigation } from '@/components/ui/navigation'
import type { Condition } from '@/services/hero/condition'
import { levelProgress } from '@/services/hero/levels'
import { useHeroStore } from '@/stores/hero'
import LevelShield from './LevelShield.vue'
import StatBar from './StatBar.vue'
import { useTravel } from './travel'

defineProps<{ condition: Condition }>()

const { t } = useI18n()
const navigation = useNavigation()
const hero = useHeroStore()
const travel = useTravel()
const progress = computed(() => levelProgress(hero.balance.xp))
</script>

<template>
  <div class="hero-stats night">
    <div class="who">
      <button class="badges" type="button" @click="travel('badges')">
        <LevelShield :level="condition.level" />
        <ArtPicture id="sports-medal" />
        <span class="visually-hidden">{{ t('places.badges') }}</span>
      </button>
      <div class="typed name">
        <h2>{{ condition.hero.name }}</h2>
        <p class="class">{{ t(`classes.${condition.hero.heroClass}`) }}</p>
      </div>
      <button class="swap" type="button" @click="navigation.back('/heroes')">
        <IconSwap aria-hidden="true" />{{ t('play.heroes') }}
      </button>
    </div>
    <StatBar kind="xp" :value="progress.into" :max="progress.needed" :total="hero.balance.xp" />
    <StatBar kind="hp" :value="condition.hp" :max="condition.maxHp" />
    <StatBar kind="mp" :value="condition.mp" :max="condition.maxMp" />
  </div>
</template>

<style scoped>
.hero-stats {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.4em;
  padding: 0.75em 0.85em;
  border-radius: 1.6em;
}
.who {
  display: flex;
  align-items: center;
  gap: 0.75em;
  margin-bottom: 0.2em;
}
h2 {
  overflow: hidden;
  font-size: 1.9em;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.name {
  flex: 1;
}
.badges {
  position: relative;
  display: grid;
  flex: none;
  place-items: center;
  min-width: var(--target-kid);
  min-height: var(--target-kid);
  margin: calc(2em - max(2em, 32px)) calc(1.9em - max(1.9em, 32px));
  border-radius: var(--r-md);
}
.badges img {
  position: absolute;
  inset: calc(50% + 0.5em) auto auto calc(50% + 0.7em);
  width: 2em;
}
.swap {
  display: grid;
  flex: none;
  place-content: center;
  justify-items: center;
  min-width: var(--target-kid);
  height: var(--target-kid);
  margin: -0.6em -0.5em;
  border-radius: var(--r-md);
  color: var(--on-night-soft);
  font-size: 12px;
}
.swap svg {
  font-size: 24px;
}
.class {
  color: var(--on-night-soft);
  font: 500 0.95em var(--font-body);
}
</style>
