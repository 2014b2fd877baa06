<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import BeastFigure from '@/components/art/BeastFigure.vue'
import HeroAvatar from '@/components/hero/HeroAvatar.vue'
import { useGainWords } from '@/components/gear/gains'
import PlayDialog from '@/components/play/PlayDialog.vue'
import RewardChips from '@/components/play/RewardChips.vue'
import type { NamedBeast } from '@/components/quest/beasts'
import PlayButton from '@/components/ui/PlayButton.vue'
import type { Hero } from '@/model/rows'
import type { EventOf } from '@/services/events'

const { won } = defineProps<{
  hero: Hero
  beast: NamedBeast
  won: EventOf<'won'>
  claimed: EventOf<'claimed'>
}>()
const emit = defineEmits<{ leave: [] }>()

const { t } = useI18n()

const gainWords = useGainWords()
const gains = computed(() => gainWords(won))
</script>

<template>
  <PlayDialog
    :title="t('victory.title', { beast: beast.name })"
    :text="t(claimed.paid ? 'victory.paid' : 'victory.waiting')"
    :spoken="
      [t('amounts.xp', { n: claimed.reward.xp }), t('amounts.gp', { n: claimed.reward.gp })].join(', ')
    "
    hue="sun"
    late
    data-testid="victory"
    @dismiss="emit('leave')"
  >
    <template #art>
      <HeroAvatar :hero="hero" pose="cheer" />
      <BeastFigure :look="beast.look" pose="beaten" :plasters="3" />
    </template>
    <RewardChips class="reward" :reward="claimed.reward" />
    <p v-if="gains" class="gains">{{ t('victory.gains', { gains }) }}</p>
    <template #buttons>
      <PlayButton tone="action" picture="party-popper" @click="emit('leave')">{{
        t('play.hooray')
      }}</PlayButton>
    </template>
  </PlayDialog>
</template>

<style scoped>
.reward {
  justify-content: center;
  font-size: clamp(var(--text-lg), 6vw, var(--text-2xl));
}
.gains {
  color: var(--leaf-deep);
  font-size: 1.125rem;
}
</style>
