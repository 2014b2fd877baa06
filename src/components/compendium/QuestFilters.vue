<script setup lang="ts">
import { watchEffect } from 'vue'
import { useI18n } from 'vue-i18n'
import TextField from '@/components/form/TextField.vue'
import HeroFilter from '@/components/gm/parts/HeroFilter.vue'
import { activeHero } from '@/services/hero/roster'
import { useCompendiumStore } from '@/stores/compendium'
import { useFamilyStore } from '@/stores/family'

const { t } = useI18n()
const compendium = useCompendiumStore()
const family = useFamilyStore()

// The filter outlives the page, and its hero may have been archived meanwhile.
watchEffect(() => {
  if (!activeHero(family.state, compendium.heroId)) compendium.heroId = ''
})
</script>

<template>
  <TextField
    v-model="compendium.search"
    type="search"
    :label="t('compendium.search')"
    :placeholder="t('compendium.search')"
    hide-label
  />
  <HeroFilter v-model="compendium.heroId" />
</template>
