<script setup lang="ts">
import { onMounted } from 'vue'
import { useI18n } from 'vue-i18n'
import ArtPicture from '@/components/art/ArtPicture.vue'
import HoorayButton from '@/components/play/HoorayButton.vue'
import PlayDialog from '@/components/play/PlayDialog.vue'
import { DAYS_FOR_A_FRIEND, type FriendId } from '@/content/friends'
import { useFeedbackStore } from '@/stores/feedback'

defineProps<{ friend: FriendId }>()
defineEmits<{ close: [] }>()

const { t } = useI18n()
const feedback = useFeedbackStore()

onMounted(() => feedback.celebrate('level'))
</script>

<template>
  <PlayDialog
    :title="t('friends.met', { name: t(`friendNames.${friend}`) })"
    :text="t('friends.why', { n: DAYS_FOR_A_FRIEND })"
    hue="sun"
    data-testid="new-friend"
    @dismiss="$emit('close')"
  >
    <template #art><ArtPicture :id="friend" class="shown" /></template>
    <template #buttons>
      <HoorayButton @click="$emit('close')" />
    </template>
  </PlayDialog>
</template>

<style scoped>
.shown {
  animation: hop 800ms var(--ease-pop);
}
@keyframes hop {
  from {
    translate: 0 40%;
    scale: 0;
  }
}
</style>
