<script setup lang="ts">
import { useSetupDraftStore } from '@/stores/setupDraft'
import RecoveryPhrase from './RecoveryPhrase.vue'

const setup = useSetupDraftStore()
</script>

<template>
  <RecoveryPhrase :phrase="setup.draft.phrase" />
</template>
