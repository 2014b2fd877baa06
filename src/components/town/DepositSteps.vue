<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import PlayNote from '@/components/play/PlayNote.vue'
import PlayButton from '@/components/ui/PlayButton.vue'
import { LIMITS } from '@/model/terms'
import GoldAmount from './GoldAmount.vue'
import { POT_PICTURES } from './pots'
import TownPanel from './TownPanel.vue'

const STEPS = [1, 5, 10, 25, 100]

const { purse } = defineProps<{ purse: number }>()
const emit = defineEmits<{ pick: [gp: number] }>()

const { t } = useI18n()
const steps = computed(() => STEPS.filter((gp) => gp < purse))
</script>

<template>
  <TownPanel :picture="POT_PICTURES.savings" :title="t('bank.putIn')">
    <template v-if="purse > 0">
      <p class="warning">{{ t('bank.warning') }}</p>
      <div class="steps">
        <PlayButton
          v-for="gp in steps"
          :key="gp"
          :aria-label="t('bank.step', { gp })"
          @click="emit('pick', gp)"
        >
          <GoldAmount :gp="gp" />
        </PlayButton>
        <PlayButton v-if="purse <= LIMITS.gold" :picture="POT_PICTURES.purse" @click="emit('pick', purse)">
          {{ t('bank.all') }}
        </PlayButton>
      </div>
    </template>
    <PlayNote v-else picture="scroll" :text="t('bank.nothing')" />
  </TownPanel>
</template>

<style scoped>
.warning {
  margin: -6px var(--s1) 0;
  color: var(--on-night-soft);
  font-size: clamp(1rem, 2.4vmin, var(--text-lg));
}
.steps {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(90px, 1fr));
  gap: var(--s3) var(--s2);
}
.steps button {
  gap: var(--s1);
  padding-inline: var(--s1);
}
</style>
