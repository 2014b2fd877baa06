<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import { type Credit, LICENCES } from '@/content/credits'

defineProps<{ title: string; credits: readonly Credit[] }>()
const { t } = useI18n()
</script>

<template>
  <section class="panel">
    <h2 class="heading">{{ title }}</h2>
    <ul>
      <li v-for="{ name, by, licence, from, source, use } in credits" :key="name">
        <p>
          <a :href="source ?? `https://www.npmjs.com/package/${from}`" target="_blank" rel="noreferrer">{{
            name
          }}</a>
          <span class="soft">{{ by }}</span>
        </p>
        <a class="licence" :href="LICENCES[licence]" target="_blank" rel="noreferrer">{{ licence }}</a>
        <p v-if="use" class="soft use">{{ t(`credits.uses.${use}`) }}</p>
      </li>
    </ul>
  </section>
</template>

<style scoped>
li {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  column-gap: var(--s3);
}
li + li {
  border-top: 1px solid var(--line);
}
p,
a {
  display: flex;
  align-items: center;
  gap: var(--s2);
}
a {
  flex: none;
  min-width: var(--target);
  min-height: var(--target);
  color: var(--accent);
  font-weight: 500;
  text-decoration: underline;
}
.licence {
  justify-content: end;
  font-size: var(--text-sm);
  font-weight: 400;
}
.use {
  grid-column: 1 / -1;
  margin: calc(-1 * var(--s1)) 0 var(--s2);
}
</style>
