<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import { useRoute, useRouter } from 'vue-router'
import { useNavigation } from '@/components/ui/navigation'

const SHELVES = {
  quests: '/gm/compendium',
  powers: '/gm/compendium/powers',
  rewards: '/gm/compendium/rewards',
}

const { t } = useI18n()
const navigation = useNavigation()
const route = useRoute()
const router = useRouter()
</script>

<template>
  <nav :aria-label="t('shelves.label')">
    <a
      v-for="(path, shelf) in SHELVES"
      :key="shelf"
      :href="router.options.history.createHref(path)"
      :aria-current="route.path === path ? 'page' : undefined"
      @click.prevent="navigation.swap(path)"
    >
      {{ t(`shelves.${shelf}`) }}
    </a>
  </nav>
</template>

<style scoped>
nav {
  display: flex;
  border-bottom: 1px solid var(--line);
}
a {
  display: grid;
  flex: 1;
  place-items: center;
  min-height: 48px;
  color: inherit;
  text-decoration: none;
}
[aria-current] {
  font-weight: 600;
  box-shadow: inset 0 -3px currentColor;
}
</style>
