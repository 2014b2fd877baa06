<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import HeroBadge from '@/components/gm/parts/HeroBadge.vue'
import ItemRow from '@/components/gm/parts/ItemRow.vue'
import { useNavigation } from '@/components/ui/navigation'
import type { Hero } from '@/model/rows'
import { levelOf } from '@/services/hero/levels'
import { ageOf, isArchived } from '@/services/hero/roster'
import { questsOfHeroOn } from '@/services/quests/catalog'
import { balanceOf } from '@/services/town/purse'
import { useFamilyStore } from '@/stores/family'

const { hero } = defineProps<{ hero: Hero }>()

const { t } = useI18n()
const family = useFamilyStore()
const navigation = useNavigation()

const rank = computed(() =>
  t('gmParts.rank', {
    level: levelOf(balanceOf(family.state, hero.id, family.today).xp),
    heroClass: t(`classes.${hero.heroClass}`),
  }),
)

const facts = computed(() => [
  t('roster.age', { n: ageOf(hero, family.today) }),
  ...(isArchived(hero)
    ? []
    : [t('roster.quests', questsOfHeroOn(family.state, hero.id, family.today).length)]),
  ...(hero.calm ? [t('roster.calm')] : []),
])
</script>

<template>
  <ItemRow data-testid="roster-row" :title="hero.name" @open="navigation.open(`/gm/heroes/${hero.id}`)">
    <template #picture><HeroBadge :hero-id="hero.id" :size="56" /></template>
    <span>{{ rank }}</span>
    <span>{{ facts.join(' · ') }}</span>
    <template #actions><slot /></template>
  </ItemRow>
</template>
