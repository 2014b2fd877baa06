<script setup lang="ts">
import { ref } from 'vue'
import { useI18n } from 'vue-i18n'
import AppForm from '@/components/form/AppForm.vue'
import NewPinFields from '@/components/gm/NewPinFields.vue'
import { setPin } from '@/services/gm/secrets'
import { blankPin, checkedPin, hasPassed } from '@/services/setup/newPin'
import { useGmStore } from '@/stores/gm'
import ConfirmSheet from '@/components/gm/parts/ConfirmSheet.vue'

const emit = defineEmits<{ saved: []; close: [] }>()

const { t } = useI18n()
const gm = useGmStore()
const entry = ref(blankPin())

async function save(): Promise<void> {
  entry.value = checkedPin(entry.value)
  if (hasPassed(entry.value) && (await gm.act(setPin, entry.value)).ok) emit('saved')
}
</script>

<template>
  <ConfirmSheet
    harmless
    :title="t('settings.lock.changePin')"
    :confirm="t('gm.recovery.submit')"
    @confirm="save"
    @close="emit('close')"
  >
    <AppForm class="stack" :problems="entry.problems" @keydown.enter.prevent="save">
      <NewPinFields v-model="entry" :label="t('gm.newPin.label')" />
    </AppForm>
  </ConfirmSheet>
</template>
