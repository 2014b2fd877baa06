<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import IconWarning from '~icons/ph/warning-fill'
import CalmButton from '@/components/ui/CalmButton.vue'
import { useFormats } from '@/components/ui/format'
import type { PowerPlan } from '@/model/powers'
import { type Obstacle, outOfReach, settingInTheWay } from '@/services/compendium/powerReach'
import { changeSettings } from '@/services/gm/settings'
import { groupBy } from '@/services/lists'
import { useFamilyStore } from '@/stores/family'
import { useGmStore } from '@/stores/gm'

/** What stands between a Power and its heroes: a family setting, the heroes themselves, or `only` one of the two. */
const { plan, only = undefined } = defineProps<{ plan: PowerPlan; only?: 'setting' | 'heroes' }>()

const { t, n } = useI18n()
const family = useFamilyStore()
const formats = useFormats()
const gm = useGmStore()

function say(obstacle: Obstacle, heroes: string[]): string {
  const words = (key: string, params: object = obstacle): string =>
    t(`powerReach.${key}`, { ...params, names: formats.list(heroes) }, heroes.length)
  switch (obstacle.why) {
    case 'class':
      return words('class', { needs: t(`classes.${obstacle.needs}`) })
    case 'level':
      return words('level')
    case 'mp':
      return words(obstacle.level === null ? 'mpNever' : 'mp')
    case 'ap':
      return words('ap', { ...obstacle, is: n(obstacle.is), needs: n(obstacle.needs) })
    case 'calm':
      return words(`calm.${plan.realm}`)
  }
}

const setting = computed(() => (only === 'heroes' ? undefined : settingInTheWay(family.state, plan)))

/** Heroes who have the same thing in their way share a line. */
const lines = computed((): string[] => {
  const all = (only === 'setting' ? [] : outOfReach(family.state, plan, family.today)).flatMap(
    ({ hero, obstacles }) => obstacles.map((obstacle) => ({ name: hero.name, obstacle })),
  )
  return [...groupBy(all, ({ obstacle }) => JSON.stringify(obstacle)).values()].flatMap((alike) =>
    alike.slice(0, 1).map(({ obstacle }) =>
      say(
        obstacle,
        alike.map(({ name }) => name),
      ),
    ),
  )
})
</script>

<template>
  <div v-if="setting || lines.length > 0" class="warnings" role="status" data-testid="power-warnings">
    <IconWarning class="sign" aria-hidden="true" />
    <div class="lines">
      <p v-for="line in lines" :key="line" class="typed">{{ line }}</p>
      <p v-if="setting">{{ t(`powerReach.settings.${setting}`) }}</p>
      <CalmButton v-if="setting === 'trustedHour'" @click="gm.act(changeSettings, { trustedHour: true })">
        {{ t('powerReach.allowTrustedHour') }}
      </CalmButton>
    </div>
  </div>
</template>

<style scoped>
.warnings {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: var(--s2);
  padding: var(--s2) var(--s3);
  border-radius: var(--r-sm);
  background: var(--warn-tint);
  font-size: var(--text-xs);
}
.sign {
  color: var(--warn);
  font-size: var(--text-sm);
}
.lines {
  display: grid;
  justify-items: start;
  gap: 6px;
}
.calm-button {
  font-size: var(--text-sm);
}
</style>
