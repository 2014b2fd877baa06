<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import SelectField from '@/components/form/SelectField.vue'
import TextField from '@/components/form/TextField.vue'
import { LIBRARY_GROUPS } from '@/content/library'
import { LIBRARY_AGES, type LibraryFilter } from '@/services/compendium/library'

const filter = defineModel<LibraryFilter>({ required: true })

const { t } = useI18n()

const groups: { value: LibraryFilter['group']; label: string }[] = [
  { value: 'all', label: t('questLibrary.allGroups') },
  ...LIBRARY_GROUPS.map((value) => ({ value, label: t(`libraryGroups.${value}`) })),
]
const ages: { value: LibraryFilter['age']; label: string }[] = [
  { value: 'heroes', label: t('questLibrary.theirAge') },
  { value: 'any', label: t('questLibrary.anyAge') },
  ...LIBRARY_AGES.map((value) => ({ value, label: t('questLibrary.oneAge', { n: value }) })),
]
</script>

<template>
  <div class="filters">
    <SelectField v-model="filter.group" :label="t('questLibrary.group')" :options="groups" hide-label />
    <SelectField v-model="filter.age" :label="t('questLibrary.age')" :options="ages" hide-label />
    <div class="search">
      <TextField
        v-model="filter.search"
        type="search"
        :label="t('questLibrary.search')"
        :placeholder="t('questLibrary.search')"
        hide-label
      />
    </div>
  </div>
</template>

<style scoped>
.filters {
  display: flex;
  flex-wrap: wrap;
  gap: var(--s2);
}
.filters > * {
  flex: 1 1 140px;
}
.filters > .search {
  flex: 2 1 240px;
}
</style>
