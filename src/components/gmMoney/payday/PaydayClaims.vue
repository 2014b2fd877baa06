<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import IconDone from '~icons/ph/check-circle-fill'
import ClaimList from '@/components/approvals/ClaimList.vue'
import ClaimSheet from '@/components/approvals/ClaimSheet.vue'
import ApproveAll from '@/components/gm/parts/ApproveAll.vue'
import ListSection from '@/components/gm/parts/ListSection.vue'
import StateMark from '@/components/gm/parts/StateMark.vue'
import type { ClaimQueue } from '@/services/gm/claimQueue'

const { queue } = defineProps<{ queue: ClaimQueue }>()

const { t } = useI18n()

const openId = ref<string>()
const opened = computed(() => queue.all.find(({ claim }) => claim.id === openId.value))

// The sheet goes when its claim is judged, here or in another tab, and an undo must not bring it back.
watch(opened, (view) => (openId.value = view?.claim.id))
</script>

<template>
  <ListSection :title="t('gmPayday.claims')" data-one-tap>
    <template #action>
      <ApproveAll :views="queue.all" />
      <StateMark v-if="queue.all.length === 0" :icon="IconDone" tone="good">{{
        t('gmPayday.noClaims')
      }}</StateMark>
    </template>
    <ClaimList :queue="queue" @open="openId = $event" />
  </ListSection>
  <ClaimSheet v-if="opened" :key="opened.claim.id" :view="opened" @close="openId = undefined" />
</template>
