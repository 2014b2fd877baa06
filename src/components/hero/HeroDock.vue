<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import ArtPicture from '@/components/art/ArtPicture.vue'
import HeroHead from '@/components/art/HeroHead.vue'
import { useNavigation } from '@/components/ui/navigation'
import { useFeedbackStore } from '@/stores/feedback'
import { useHeroStore } from '@/stores/hero'

const props = defineProps<{ at: 'portal' | 'home' }>()

const { t } = useI18n()
const feedback = useFeedbackStore()
const hero = useHeroStore()
const navigation = useNavigation()

const places = computed(() => [
  { id: 'portal', picture: 'scroll', word: t('play.toQuests'), path: `/hero/${hero.id}/portal` },
  { id: 'home', picture: 'house', word: t('play.home'), path: `/hero/${hero.id}/home` },
  { id: 'heroes', picture: null, word: t('play.heroes'), path: '/heroes' },
])

function go({ id, path }: { id: string; path: string }): void {
  feedback.play('tap')
  if (id !== props.at) navigation.swap(path)
}
</script>

<template>
  <nav class="hero-dock night" :aria-label="t('play.dock')">
    <button
      v-for="place in places"
      :key="place.id"
      type="button"
      :aria-current="place.id === at ? 'page' : undefined"
      @click="go(place)"
    >
      <ArtPicture v-if="place.picture" :id="place.picture" /><HeroHead v-else :face="hero.face" />{{
        place.word
      }}
    </button>
    <button type="button" :class="{ muted: feedback.isMuted }" @click="feedback.toggleMute">
      <ArtPicture id="speaker-high-volume" />{{ t(feedback.isMuted ? 'play.muted' : 'play.sound') }}
    </button>
  </nav>
</template>

<style scoped>
.hero-dock {
  position: absolute;
  z-index: 3;
  inset: auto var(--s2) var(--s3);
  display: flex;
  max-width: 34em;
  height: 4.5em;
  margin-inline: auto;
  padding: 0 0.3em;
  border-radius: 1.7em;
  font-size: clamp(15px, 2.4vmin, 19px);
}
button {
  position: relative;
  display: flex;
  flex: 1;
  flex-direction: column;
  align-items: center;
  justify-content: flex-end;
  gap: 0.2em;
  margin: -0.9em 2px 0.3em;
  padding-bottom: 0.35em;
  border-radius: 1.3em;
  white-space: nowrap;
}
img {
  width: 2.9em;
  transition: scale var(--t-press);
}
button:active img {
  scale: 0.88;
}
[aria-current] {
  background: var(--paper);
  box-shadow: 0 4px 0 var(--paper-edge);
  color: var(--ink);
}
.muted::after {
  content: '';
  position: absolute;
  bottom: 3em;
  width: 3.2em;
  height: 0.4em;
  border: 2px solid var(--night);
  border-radius: var(--r-pill);
  background: var(--berry);
  rotate: -40deg;
}
</style>
