<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import { LICENCES } from '@/content/credits'
import { SERVER_CREDITS } from '@/content/serverCredits'

const { t } = useI18n()
</script>

<template>
  <section class="panel">
    <h2 class="heading">{{ t('credits.server') }}</h2>
    <p>{{ t('credits.serverTexts', { file: 'dist-server/LICENCES.md' }) }}</p>
    <dl>
      <template v-for="{ licence, packages } in SERVER_CREDITS" :key="licence">
        <dt>
          <a :href="LICENCES[licence]" target="_blank" rel="noreferrer">{{ licence }}</a>
        </dt>
        <dd class="soft">{{ packages.join(', ') }}</dd>
      </template>
    </dl>
  </section>
</template>

<style scoped>
a {
  display: inline-flex;
  align-items: center;
  min-width: var(--target);
  min-height: var(--target);
  color: var(--accent);
  text-decoration: underline;
}
dl,
dd {
  margin: 0;
}
</style>
