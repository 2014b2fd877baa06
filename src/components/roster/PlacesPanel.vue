<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import FormFold from '@/components/form/FormFold.vue'
import type { Hero } from '@/model/rows'
import { conditionOf } from '@/services/hero/condition'
import { introductionsOf, SEASONED_LEVEL } from '@/services/hero/introductions'
import { useFamilyStore } from '@/stores/family'

/** Tells the Game Master why a place is faded for a new hero. */
const { hero } = defineProps<{ hero: Hero }>()

const { t } = useI18n()
const family = useFamilyStore()

const quiet = computed(() => {
  const { quiet } = introductionsOf(family.state, conditionOf(family.state, hero, family.now), family.today)
  return Object.entries(quiet).filter(([place]) => place !== 'depths' || !hero.little)
})
const nameOf = (place: string): string =>
  t(['world', 'vale', 'crier'].includes(place) ? `roster.places.names.${place}` : `places.${place}`)
</script>

<template>
  <FormFold
    v-if="quiet.length > 0"
    class="panel"
    :label="t('roster.places.title')"
    :summary="t('roster.places.count', quiet.length)"
  >
    <p class="soft">{{ t('roster.places.hint', { level: SEASONED_LEVEL }) }}</p>
    <dl>
      <template v-for="[place, quests] in quiet" :key="place">
        <dt>{{ nameOf(place) }}</dt>
        <dd class="soft">{{ t('roster.places.after', quests) }}</dd>
      </template>
    </dl>
  </FormFold>
</template>

<style scoped>
.panel {
  padding-block: 0;
}
dl {
  display: grid;
  grid-template-columns: 1fr auto;
  align-items: baseline;
  gap: var(--s2) var(--s3);
  margin: 0;
}
dd {
  margin: 0;
  text-align: end;
}
</style>
