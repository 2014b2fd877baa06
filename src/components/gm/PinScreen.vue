<script setup lang="ts">
import { ref, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import TextField from '@/components/form/TextField.vue'
import { useGmStore } from '@/stores/gm'

const { t } = useI18n()
const gm = useGmStore()
const pin = ref('')
watch(pin, (typed) => typed.length === gm.pinLength && gm.unlock(typed))
</script>

<template>
  <main><TextField v-model="pin" :label="t('gm.pin')" autofocus /></main>
</template>
