<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import HeroBadge from '@/components/gm/parts/HeroBadge.vue'
import { useFormats } from '@/components/ui/format'
import { activeHero } from '@/services/hero/roster'
import { useFamilyStore } from '@/stores/family'

/** A row's small print, ending with who has it. `sharing` is said when there is more than one. */
const { heroIds } = defineProps<{ heroIds: string[]; sharing?: string }>()

const { t } = useI18n()
const family = useFamilyStore()
const formats = useFormats()

const heroes = computed(() => heroIds.flatMap((id) => activeHero(family.state, id) ?? []))
</script>

<template>
  <span class="facts"
    ><span class="own"><slot /></span>
    <span v-if="heroes.length === 0" class="nobody">{{ t('compendium.nobody') }}</span>
    <span v-else class="heroes">
      <span v-if="sharing && heroes.length > 1" class="sharing">{{ sharing }}</span>
      <HeroBadge v-for="hero in heroes" :key="hero.id" :hero-id="hero.id" :size="24" :title="hero.name" />
      <span class="visually-hidden">{{ formats.list(heroes.map(({ name }) => name)) }}</span>
    </span>
  </span>
</template>

<style scoped>
.facts,
.own,
.heroes {
  position: relative;
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 6px;
}
.facts {
  width: 100%;
}
.own {
  flex: 1 1 auto;
}
.heroes {
  gap: 2px;
  margin-inline-start: auto;
}
.sharing {
  margin-inline-end: 2px;
}
.nobody {
  color: var(--warn);
  font-weight: 500;
}
</style>
