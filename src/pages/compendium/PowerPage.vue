<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import BeastNote from '@/components/compendium/BeastNote.vue'
import { NEW_POWER, POWERS_PATH } from '@/components/compendium/paths'
import GmPage from '@/components/gm/GmPage.vue'
import PowerEditor from '@/components/gmPowers/PowerEditor.vue'
import { latestPower } from '@/services/powers/catalog'
import { useFamilyStore } from '@/stores/family'

const props = defineProps<{ powerId: string; copy?: string }>()

const { t } = useI18n()
// Read once: a change that arrives from another tab must not replace what is being typed.
const source = latestPower(useFamilyStore().state, props.powerId)
</script>

<template>
  <PowerEditor v-if="source || powerId === NEW_POWER" :source="source" :is-copy="Boolean(copy)" />
  <GmPage v-else :title="t('powerEditor.edit')" :back="POWERS_PATH">
    <BeastNote beast="forget-a-lot" :title="t('powerEditor.missingTitle')" :text="t('powerEditor.missing')" />
  </GmPage>
</template>
