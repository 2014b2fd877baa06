<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import HeroFigure from '@/components/art/HeroFigure.vue'
import EmptyNote from '@/components/gm/parts/EmptyNote.vue'
import CalmButton from '@/components/ui/CalmButton.vue'
import { useNavigation } from '@/components/ui/navigation'
import type { Hero } from '@/model/rows'
import { faceOf } from '@/services/hero/roster'
import { useFamilyStore } from '@/stores/family'

defineProps<{ hero: Hero }>()

const { t } = useI18n()
const family = useFamilyStore()
const navigation = useNavigation()
</script>

<template>
  <EmptyNote
    role="status"
    :title="t('roster.joined.title', { name: hero.name })"
    :text="t('roster.joined.text')"
  >
    <template #picture>
      <div class="figure">
        <HeroFigure :face="faceOf(family.state, hero.id)" :hero-class="hero.heroClass" pose="cheer" />
      </div>
    </template>
    <CalmButton tone="primary" @click="navigation.swap(`/gm/compendium/library?hero=${hero.id}`)">
      {{ t('roster.starters') }}
    </CalmButton>
    <CalmButton tone="quiet" @click="navigation.back('/gm/heroes')">{{
      t('roster.joined.later')
    }}</CalmButton>
  </EmptyNote>
</template>

<style scoped>
.figure {
  width: 140px;
  padding-top: var(--s4);
}
</style>
