<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import CreditList from '@/components/setup/CreditList.vue'
import OpenPage from '@/components/setup/OpenPage.vue'
import { ART_CREDITS, CODE_CREDITS } from '@/content/credits'

const { t } = useI18n()
</script>

<template>
  <OpenPage :title="t('credits.title')">
    <p class="panel">{{ t('credits.own') }}</p>
    <CreditList :title="t('credits.art')" :credits="ART_CREDITS" />
    <CreditList :title="t('credits.code')" :credits="CODE_CREDITS" />
  </OpenPage>
</template>
