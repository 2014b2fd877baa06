<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import { useTravel } from '@/components/hero/travel'
import PlayButton from '@/components/ui/PlayButton.vue'
import type { Fame } from '@/services/fame/collecting'
import BadgeDialog from './BadgeDialog.vue'
import FriendDialog from './FriendDialog.vue'
import TriumphDialog from './TriumphDialog.vue'

/** Each beaten boss and new friend in turn, and then all the new badges at once. */
const { fame } = defineProps<{ fame: Fame; atBadges?: boolean }>()
const emit = defineEmits<{ close: [] }>()

const { t } = useI18n()
const travel = useTravel()

const step = ref(0)
const singly = computed(() => fame.bosses.length + fame.friends.length)

function next(): void {
  if (step.value + 1 < singly.value + Math.sign(fame.badges.length)) step.value++
  else emit('close')
}
</script>

<template>
  <template v-for="(boss, index) in fame.bosses" :key="boss.week.first">
    <TriumphDialog v-if="index === step" :boss="boss" @close="next" />
  </template>
  <template v-for="(friend, index) in fame.friends" :key="friend">
    <FriendDialog v-if="fame.bosses.length + index === step" :friend="friend" @close="next" />
  </template>
  <BadgeDialog v-if="step === singly" :badges="fame.badges" @close="next">
    <PlayButton v-if="!atBadges" picture="sports-medal" @click="travel('badges')">{{
      t('fame.see')
    }}</PlayButton>
  </BadgeDialog>
</template>
