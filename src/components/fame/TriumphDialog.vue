<script setup lang="ts">
import { computed, onMounted } from 'vue'
import { useI18n } from 'vue-i18n'
import HoorayButton from '@/components/play/HoorayButton.vue'
import PlayDialog from '@/components/play/PlayDialog.vue'
import PlayNote from '@/components/play/PlayNote.vue'
import type { Boss } from '@/services/fame/boss'
import { useFeedbackStore } from '@/stores/feedback'
import BossFigure from './BossFigure.vue'
import FamilyParty from './FamilyParty.vue'
import { useFameWords } from './words'

const { boss } = defineProps<{ boss: Boss }>()
defineEmits<{ close: [] }>()

const { t } = useI18n()
const feedback = useFeedbackStore()
const words = useFameWords()

const prize = computed(() => boss.prize && t('fame.prize', { prize: boss.prize }))

onMounted(() => feedback.celebrate('win'))
</script>

<template>
  <PlayDialog
    :title="t('fame.beaten', { boss: words.boss(boss) })"
    :text="t('fame.together')"
    :spoken="prize"
    hue="sun"
    data-testid="triumph"
    @dismiss="$emit('close')"
  >
    <template #art>
      <FamilyParty class="party" pose="cheer" />
      <BossFigure class="boss" :boss="boss" />
    </template>
    <PlayNote v-if="prize" class="prize" :picture="boss.picture" :text="prize" />
    <template #buttons>
      <HoorayButton @click="$emit('close')" />
    </template>
  </PlayDialog>
</template>

<style scoped>
.party {
  flex: 0 1 calc(var(--art) * 0.95);
}
.boss {
  flex-shrink: 1;
}
.prize {
  background: var(--sun-tint);
  box-shadow: none;
  text-align: start;
}
</style>
