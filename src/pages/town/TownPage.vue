<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import TownScene from '@/components/art/town/TownScene.vue'
import { useIntroductions } from '@/components/hero/introducing'
import PlacePage from '@/components/hero/PlacePage.vue'
import { useDaylight } from '@/components/play/daylight'
import TownMap from '@/components/town/TownMap.vue'
import { torchesOf } from '@/services/depths/family/torches'
import { hintsOf } from '@/services/town/hints'
import { useFamilyStore } from '@/stores/family'
import { useHeroStore } from '@/stores/hero'

defineProps<{ heroId: string }>()

const { t } = useI18n()
const family = useFamilyStore()
const hero = useHeroStore()
const introductions = useIntroductions()
const time = useDaylight()

const hints = computed(() => (hero.condition ? hintsOf(family.state, hero.condition, family.now) : {}))
const torches = computed(() =>
  hero.hero?.little ? undefined : torchesOf(family.state, hero.id, family.today).held,
)
const spoken = computed(() => {
  const { quiet, fresh } = introductions.value
  return [
    t('town.say'),
    fresh && t(`newPlace.lines.${fresh}`),
    !quiet.world && t('town.sayTemples'),
    !quiet.vale && t('town.sayVale'),
    !quiet.depths && torches.value !== undefined && t('town.sayDepths'),
    ...Object.values(hints.value).map((hint) => t(`town.sayHints.${hint}`)),
  ]
    .filter(Boolean)
    .join(' ')
})
</script>

<template>
  <PlacePage :hero-id="heroId" at="town" gauges="gold" :spoken="spoken">
    <template #scene><TownScene :time="time" /></template>
    <template #default="{ condition }"
      ><TownMap
        :condition="condition"
        :time="time"
        :hints="hints"
        :introductions="introductions"
        :torches="torches"
    /></template>
  </PlacePage>
</template>
