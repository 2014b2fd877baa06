<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import HeroBadge from '@/components/gm/parts/HeroBadge.vue'
import PictureTag from '@/components/gm/parts/PictureTag.vue'
import RewardTags from '@/components/gm/parts/RewardTags.vue'
import type { Hero } from '@/model/rows'
import { levelOf } from '@/services/hero/levels'
import { streakOf } from '@/services/hero/streak'
import { boardOf } from '@/services/quests/board'
import { dayProgress } from '@/services/quests/boardSections'
import { balanceOf } from '@/services/town/purse'
import { useFamilyStore } from '@/stores/family'

const { hero } = defineProps<{ hero: Hero }>()

const { t } = useI18n()
const family = useFamilyStore()

const balance = computed(() => balanceOf(family.state, hero.id, family.today))
const streak = computed(() => streakOf(family.state, hero.id, family.today).current)
const progress = computed(() => dayProgress(boardOf(family.state, hero.id, family.today)))
</script>

<template>
  <div class="standing">
    <HeroBadge :hero-id="hero.id" :size="52" />
    <div class="who">
      <h2 class="heading typed">{{ hero.name }}</h2>
      <p class="soft">
        {{ t('gmParts.rank', { level: levelOf(balance.xp), heroClass: t(`classes.${hero.heroClass}`) }) }}
      </p>
    </div>
  </div>
  <RewardTags :reward="balance">
    <PictureTag picture="fire" data-testid="streak" :data-value="streak">
      {{ t('glance.streak', streak) }}
    </PictureTag>
  </RewardTags>
  <p v-if="progress.total" class="progress soft">
    <span class="bar"><i :style="{ width: `${(100 * progress.claimed) / progress.total}%` }" /></span>
    {{ t('glance.progress', progress) }}
  </p>
</template>

<style scoped>
.standing,
.progress {
  display: flex;
  align-items: center;
  gap: var(--s2);
}
.who {
  flex: 1;
  min-width: 0;
}
.bar,
.bar i {
  display: block;
  height: 8px;
  border-radius: 4px;
}
.bar {
  flex: 1;
  background: var(--line);
}
.bar i {
  background: var(--good);
  transition: width var(--t-pop);
}
</style>
