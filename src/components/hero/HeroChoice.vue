<script setup lang="ts">
import { computed, defineAsyncComponent } from 'vue'
import { useI18n } from 'vue-i18n'
import ArtPicture from '@/components/art/ArtPicture.vue'
import HeroAvatar from './HeroAvatar.vue'
import PortalArch from '@/components/art/PortalArch.vue'
import { loadWords } from '@/locales'
import type { Hero } from '@/model/rows'
import { codeOf } from '@/services/hero/codes'
import { conditionOf } from '@/services/hero/condition'
import { hasNews, newsOf } from '@/services/hero/news'
import { boardOf } from '@/services/quests/board'
import { dayProgress } from '@/services/quests/boardSections'
import { useFamilyStore } from '@/stores/family'

const CodeLock = defineAsyncComponent(async () => {
  const [lock] = await Promise.all([import('@/components/codes/CodeLock.vue'), loadWords('codes')])
  return lock
})

const { hero } = defineProps<{ hero: Hero }>()

const { t } = useI18n()
const family = useFamilyStore()

const isFighting = computed(() => !!conditionOf(family.state, hero, family.now).battle)
const isNewsWaiting = computed(() => hasNews(newsOf(family.state, hero.id, family.today)))

const status = computed(() => {
  if (isFighting.value) return { picture: 'crossed-swords', words: t('picker.fighting') }
  const { claimed, total } = dayProgress(boardOf(family.state, hero.id, family.today))
  if (claimed < total) return { picture: 'scroll', words: t('picker.left', total - claimed) }
  return total > 0
    ? { picture: 'trophy', words: t('picker.allDone') }
    : { picture: 'sun', words: t('picker.free') }
})
</script>

<template>
  <button class="hero-choice" type="button">
    <PortalArch>
      <HeroAvatar :hero="hero" pose="idle" />
    </PortalArch>
    <span class="plate night">
      <span class="name typed" :class="{ long: hero.name.length > 8 }">{{ hero.name }}</span>
      <span class="status"><ArtPicture :id="status.picture" />{{ status.words }}</span>
      <CodeLock v-if="codeOf(family.state, hero.id)" />
    </span>
    <span v-if="isNewsWaiting" class="news"><ArtPicture id="wrapped-gift" />{{ t('picker.news') }}</span>
  </button>
</template>

<style scoped>
.hero-choice {
  position: relative;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  width: 100%;
  border-radius: var(--r-lg);
  transition: scale var(--t-press);
}
.hero-choice:active {
  scale: 0.96;
}
.plate {
  position: relative;
  display: grid;
  justify-items: center;
  gap: 2px;
  margin-top: var(--s1);
  padding: 0.5em 0.4em 0.6em;
  border-radius: 1.3em;
}
.name {
  display: -webkit-box;
  overflow: hidden;
  font-size: 1.6em;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}
.long {
  font-size: 1.15em;
}
.status,
.news {
  display: flex;
  align-items: center;
  gap: 0.3em;
}
.status {
  color: var(--on-night-soft);
}
.status img,
.news img {
  width: 1.5em;
}
.news {
  position: absolute;
  top: 0.3em;
  right: -0.2em;
  padding: 0.2em 0.7em 0.2em 0.4em;
  border: 3px solid var(--white);
  border-radius: var(--r-pill);
  background: var(--berry-deep);
  color: var(--white);
  rotate: 6deg;
}
</style>
