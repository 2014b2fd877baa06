<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import BadgeMedal from '@/components/fame/BadgeMedal.vue'
import BadgeTile from '@/components/fame/BadgeTile.vue'
import { useCelebration } from '@/components/fame/collecting'
import FameDialog from '@/components/fame/FameDialog.vue'
import FriendBeside from '@/components/fame/FriendBeside.vue'
import FriendShelf from '@/components/fame/FriendShelf.vue'
import HallScene from '@/components/fame/HallScene.vue'
import { useFameWords } from '@/components/fame/words'
import HeroAvatar from '@/components/hero/HeroAvatar.vue'
import PlacePage from '@/components/hero/PlacePage.vue'
import { badgesOf, nearestBadge, newBadges } from '@/services/fame/badges'
import { friendsOf } from '@/services/fame/friends'
import { groupBy } from '@/services/lists'
import { useFamilyStore } from '@/stores/family'

const { heroId } = defineProps<{ heroId: string }>()

const { t } = useI18n()
const family = useFamilyStore()
const words = useFameWords()

const friends = computed(() => friendsOf(family.state, heroId, family.today))
const fame = useCelebration(
  () => newBadges(family.state, heroId, family.today).length + friends.value.waiting.length > 0,
)

const badges = computed(() => badgesOf(family.state, heroId, family.today))
const shelves = computed(() => groupBy(badges.value, ({ shelf }) => shelf))
const nearest = computed(() => nearestBadge(badges.value))
const count = computed(() => {
  const n = badges.value.filter(({ day }) => day).length
  if (n === badges.value.length) return t('badges.all')
  return n === 0 ? t('badges.none') : t('badges.count', { n, of: badges.value.length })
})
const next = computed(() => nearest.value && t('badges.nearest', { name: words.badge(nearest.value) }))
const spoken = computed(() => {
  const hint = nearest.value ? `${next.value}. ${words.hint(nearest.value)}` : ''
  return `${count.value} ${hint} ${t('badges.say')}`
})
</script>

<template>
  <PlacePage :hero-id="heroId" at="badges" gauges="none" :spoken="spoken" :covered="!!fame">
    <template #scene><HallScene /></template>
    <template #default="{ condition }">
      <div class="pride">
        <div class="figure">
          <HeroAvatar :hero="condition.hero" pose="idle" /><FriendBeside :hero-id="heroId" />
        </div>
        <div class="plate">
          <p>{{ count }}</p>
          <p v-if="nearest" class="next">
            <BadgeMedal class="medal" :picture="nearest.picture" :metal="nearest.metal" />
            <span>
              {{ next }} <small>{{ words.hint(nearest) }}</small>
            </span>
          </p>
        </div>
      </div>
      <FriendShelf v-if="family.isOpen" :friends="friends" />
      <section v-for="[shelf, onShelf] in shelves" :key="shelf" class="night">
        <h2>{{ t(`badges.shelves.${shelf}`) }}</h2>
        <ul>
          <li v-for="badge in onShelf" :key="badge.id"><BadgeTile :badge="badge" /></li>
        </ul>
      </section>
    </template>
    <template #over><FameDialog v-if="fame" :fame="fame" at-badges @close="fame = undefined" /></template>
  </PlacePage>
</template>

<style scoped>
.pride {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: var(--s2);
  font-size: clamp(1.05rem, 3vmin, var(--text-xl));
}
.figure {
  position: relative;
  flex: none;
  width: 6em;
}
.plate {
  display: grid;
  gap: var(--s2);
  padding: var(--s3) var(--s4);
  border-radius: var(--r-lg);
  background: var(--paper);
  box-shadow: 0 5px 0 var(--paper-edge);
}
.next {
  display: flex;
  align-items: center;
  gap: var(--s2);
  font-size: 0.85em;
}
.medal {
  width: 2.8em;
}
small {
  display: block;
  color: var(--ink-soft);
  font-size: 0.92em;
  font-weight: 500;
}
section {
  padding: var(--s3) var(--s3) var(--s4);
  border-radius: var(--r-lg);
}
h2 {
  margin: 0 var(--s1) var(--s3);
  font-size: var(--text-xl);
}
ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(135px, 1fr));
  gap: 14px var(--s3);
}
</style>
