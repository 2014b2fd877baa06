<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import CreditList from '@/components/setup/CreditList.vue'
import OpenPage from '@/components/setup/OpenPage.vue'
import ServerCredits from '@/components/setup/ServerCredits.vue'
import { ART_CREDITS, CODE_CREDITS, LICENCES_FILE } from '@/content/credits'

const { t } = useI18n()
const licences = import.meta.env.BASE_URL + LICENCES_FILE
</script>

<template>
  <OpenPage :title="t('credits.title')">
    <p class="panel">{{ t('credits.own') }}</p>
    <p class="panel">{{ t('credits.depths') }}</p>
    <CreditList :title="t('credits.art')" :credits="ART_CREDITS" />
    <CreditList :title="t('credits.code')" :credits="CODE_CREDITS" />
    <a class="panel whole" :href="licences" target="_blank">{{ t('credits.whole') }}</a>
    <ServerCredits />
  </OpenPage>
</template>

<style scoped>
.whole {
  color: var(--accent);
  text-decoration: underline;
}
</style>
