<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import ArtPicture from '@/components/art/ArtPicture.vue'
import BackButton from '@/components/play/BackButton.vue'
import SpeakButton from '@/components/play/SpeakButton.vue'
import type { Boss } from '@/services/fame/boss'
import BossBar from './BossBar.vue'
import { useFameWords } from './words'

const PICTURES = { standing: 'spiral-calendar', checking: 'hourglass-not-done', beaten: 'trophy' }

defineProps<{ boss?: Boss; spoken: string }>()
defineEmits<{ back: [] }>()

const { t } = useI18n()
const words = useFameWords()
</script>

<template>
  <header class="boss-plate night">
    <BackButton :label="t('places.portal')" @click="$emit('back')" />
    <h1>
      <small v-if="boss">{{ t('boss.title') }}</small> {{ boss ? words.boss(boss) : t('boss.title') }}
    </h1>
    <SpeakButton :text="spoken" />
    <template v-if="boss">
      <BossBar class="bar" :boss="boss" />
      <p class="facts">
        <span data-testid="boss-hp"
          ><ArtPicture id="red-heart" />{{ t('boss.hp', { hp: boss.hp, max: boss.maxHp }) }}</span
        >
        <span><ArtPicture :id="PICTURES[boss.state]" />{{ words.status(boss) }}</span>
      </p>
    </template>
  </header>
</template>

<style scoped>
.boss-plate {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) auto;
  align-items: center;
  min-height: 70px;
  padding-inline: 2px;
  border-radius: var(--r-lg);
  font-size: clamp(1rem, 2.7vmin, var(--text-xl));
}
h1 {
  margin-inline-start: var(--s1);
  font-size: 1.6em;
  line-height: 1;
}
small {
  display: block;
  margin: var(--s2) 0 2px;
  color: var(--on-night-soft);
  font-size: 0.55em;
}
.bar,
.facts {
  grid-column: 1 / -1;
  margin-inline: 14px;
}
.bar {
  height: 1.5em;
  margin-top: var(--s1);
}
.facts,
.facts span {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-between;
  gap: 0.3em;
}
.facts {
  padding-block: var(--s2);
}
img {
  width: 1.4em;
}
</style>
