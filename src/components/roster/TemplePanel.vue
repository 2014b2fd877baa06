<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import FormFold from '@/components/form/FormFold.vue'
import SwitchField from '@/components/form/SwitchField.vue'
import TempleEmblem from '@/components/temple/art/TempleEmblem.vue'
import { templeName } from '@/components/temple/templeNames'
import type { Hero } from '@/model/rows'
import { admitHero } from '@/services/gm/templeAccess'
import { conditionOf } from '@/services/hero/condition'
import { atlasOf, type Stop } from '@/services/world/atlas'
import { useFamilyStore } from '@/stores/family'
import { useGmStore } from '@/stores/gm'

const { hero } = defineProps<{ hero: Hero }>()

const { t } = useI18n()
const family = useFamilyStore()
const gm = useGmStore()

const stops = computed(() => atlasOf(family.state, conditionOf(family.state, hero, family.now), family.today))
const finished = computed(() => ({
  n: stops.value.filter(({ state }) => state === 'freed').length,
  of: stops.value.length,
}))

/** Only a temple that the Game Master's word opens or shuts has a switch. */
const hasSwitch = ({ state, isAdmitted }: Stop): boolean =>
  state === 'closed' || (state === 'open' && isAdmitted)

function standing({ temple: { level }, state, needs, isAdmitted, rooms, chests }: Stop): string {
  if (state === 'open') return t(isAdmitted ? 'gmTemples.admitted' : 'gmTemples.open')
  if (state !== 'closed')
    return t(`gmTemples.${state}`, {
      rooms: t('world.rooms', { ...rooms }),
      chests: t('world.chests', { ...chests }),
    })
  const also = needs.find(({ type }) => type !== 'level')
  if (also?.type === 'pegasus') return t('gmTemples.closedAfter', { level, temple: templeName(also.of, t) })
  return t(also ? 'gmTemples.closedHookShot' : 'gmTemples.closed', { level })
}

const hintOf = (stop: Stop): string =>
  stop.lacksHookShot && stop.state !== 'closed'
    ? `${standing(stop)} ${t('gmTemples.hookShot')}`
    : standing(stop)
</script>

<template>
  <FormFold class="panel" :label="t('gmTemples.title')" :summary="t('gmTemples.summary', finished)">
    <p class="soft">{{ t('gmTemples.hint') }}</p>
    <div v-for="stop in stops" :key="stop.temple.id" class="line" data-testid="hero-temple">
      <TempleEmblem class="emblem" :theme="stop.temple.theme" />
      <SwitchField
        v-if="hasSwitch(stop)"
        :model-value="stop.isAdmitted"
        :label="templeName(stop.temple, t)"
        :hint="hintOf(stop)"
        @update:model-value="
          gm.act(admitHero, { heroId: hero.id, templeId: stop.temple.id, admitted: $event })
        "
      />
      <div v-else>
        <b class="typed">{{ templeName(stop.temple, t) }}</b>
        <p class="soft">{{ hintOf(stop) }}</p>
      </div>
    </div>
  </FormFold>
</template>

<style scoped src="./lines.css" />

<style scoped>
.emblem {
  flex: none;
  width: 40px;
  height: 40px;
}
b {
  font-weight: 500;
}
</style>
