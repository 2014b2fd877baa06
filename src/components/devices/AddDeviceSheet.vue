<script setup lang="ts">
import { useId } from 'vue'
import { useI18n } from 'vue-i18n'
import AppForm from '@/components/form/AppForm.vue'
import FieldMessage from '@/components/form/FieldMessage.vue'
import TextField from '@/components/form/TextField.vue'
import ButtonPair from '@/components/gm/parts/ButtonPair.vue'
import SheetHead from '@/components/gm/parts/SheetHead.vue'
import StatusLine from '@/components/settings/StatusLine.vue'
import AppSheet from '@/components/ui/AppSheet.vue'
import CalmButton from '@/components/ui/CalmButton.vue'
import AddressField from './AddressField.vue'
import { useAttempt } from './attempt'
import InvitationCard from './InvitationCard.vue'
import { useInviting } from './inviting'
import RightsFields from './RightsFields.vue'
import WarningNote from './WarningNote.vue'

const HOST_FLAG = '--host 0.0.0.0'
const WAYS_OUT = {
  asking: 'app.cancel',
  showing: 'devices.add.cancel',
  expired: 'app.close',
  joined: 'devices.add.done',
}

const emit = defineEmits<{ close: [] }>()

const { t } = useI18n()
const { isBusy, problems, failure, run } = useAttempt()
const { draft, needsAddress, address, shown, secondsLeft, stage, invite } = useInviting()
const formId = useId()
</script>

<template>
  <AppSheet :label="t('devices.add.title')" @close="emit('close')">
    <AppForm :id="formId" class="stack" :problems="problems" @submit="run(invite)">
      <SheetHead :title="shown ? draft.name : t('devices.add.title')" />
      <template v-if="stage === 'asking'">
        <RightsFields v-model:role="draft.role" v-model:heroes="draft.heroes" />
        <TextField v-model="draft.name" field="name" :label="t('devices.name')" />
        <template v-if="needsAddress">
          <WarningNote>
            <p>
              {{ t('devices.add.localhost') }} <code>{{ HOST_FLAG }}</code>
            </p>
          </WarningNote>
          <AddressField
            v-model="address"
            :label="t('devices.add.address')"
            :hint="t('devices.add.addressHint')"
          />
        </template>
      </template>
      <InvitationCard
        v-if="shown && stage === 'showing'"
        :code="shown.code"
        :way="shown.way"
        :seconds-left="secondsLeft"
      />
      <StatusLine
        :text="stage === 'joined' || stage === 'expired' ? t(`devices.add.${stage}`) : ''"
        :warning="stage === 'expired'"
      />
      <FieldMessage :problem="failure" />
    </AppForm>
    <template #footer>
      <ButtonPair data-one-tap>
        <CalmButton :tone="stage === 'joined' ? 'primary' : 'plain'" @click="emit('close')">{{
          t(WAYS_OUT[stage])
        }}</CalmButton>
        <CalmButton
          v-if="stage === 'asking' || stage === 'expired'"
          tone="primary"
          type="submit"
          :form="formId"
          :disabled="isBusy"
          >{{ t(shown ? 'devices.add.again' : 'devices.add.do') }}</CalmButton
        >
      </ButtonPair>
    </template>
  </AppSheet>
</template>

<style scoped>
code {
  white-space: nowrap;
}
</style>
