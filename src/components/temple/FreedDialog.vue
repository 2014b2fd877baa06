<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import ArtPicture from '@/components/art/ArtPicture.vue'
import { useToolWords } from '@/components/gear/toolWords'
import HeroAvatar from '@/components/hero/HeroAvatar.vue'
import HoorayButton from '@/components/play/HoorayButton.vue'
import PlayDialog from '@/components/play/PlayDialog.vue'
import PlayButton from '@/components/ui/PlayButton.vue'
import type { Find } from '@/services/items/ChestLoot'
import { ITEM_RULES } from '@/services/items/ItemRules'
import { NINE, whyClosed } from '@/services/temple/catalog'
import type { Here } from '@/services/temple/here'
import { useFeedbackStore } from '@/stores/feedback'
import PegasusArt from './art/PegasusArt.vue'
import TempleEmblem from './art/TempleEmblem.vue'
import { useTempleSession } from './session'
import { templeName } from './templeNames'
import ToolUses from './ToolUses.vue'

/** The Pegasus flies, and then come its thanks, its gift and what opens next. */
const { here, find } = defineProps<{ here: Here; find: Find }>()
const emit = defineEmits<{ close: []; leave: [] }>()

const { t } = useI18n()
const feedback = useFeedbackStore()
const { state, today, isTest } = useTempleSession()
const wordsOf = useToolWords()

const part = ref<'thanks' | 'gift' | 'onward'>('thanks')
const pegasus = computed(() => t(`temples.${here.temple.theme}.pegasus`))
const next = computed(() => (here.temple.own ? undefined : NINE[NINE.indexOf(here.temple) + 1]))
const onward = computed(() => {
  if (!next.value) return t(here.temple.own ? 'temple.freed.own' : 'temple.freed.last')
  const isShut = whyClosed(state.value, here.condition, next.value, today.value)
  const words = { temple: templeName(next.value, t), level: next.value.level }
  return t(isShut ? 'temple.freed.opensAt' : 'temple.freed.opens', words)
})

function turn(): void {
  part.value = part.value === 'thanks' && find.type === 'tool' ? 'gift' : 'onward'
  feedback.celebrate(part.value === 'gift' ? 'win' : 'claim')
}
</script>

<template>
  <template v-if="part === 'thanks'">
    <PlayDialog
      class="thanks"
      :title="t('temple.freed.title', { pegasus })"
      :text="t(here.temple.own ? 'temple.freed.ownThanks' : `temples.${here.temple.theme}.thanks`)"
      hue="sky"
      @dismiss="turn"
    >
      <template #art>
        <HeroAvatar :hero="here.condition.hero" pose="cheer" />
        <PegasusArt :theme="here.temple.theme" freed />
      </template>
      <template #buttons>
        <HoorayButton @click="turn" />
      </template>
    </PlayDialog>
    <PegasusArt class="flight" :theme="here.temple.theme" freed />
  </template>
  <PlayDialog
    v-else-if="part === 'gift' && find.type === 'tool'"
    :title="t('temple.freed.gift', { pegasus, tool: wordsOf(find.name).name })"
    :spoken="ITEM_RULES[find.name].fight ? wordsOf(find.name).fight : wordsOf(find.name).temple"
    hue="sun"
    @dismiss="turn"
  >
    <template #art><ArtPicture :id="ITEM_RULES[find.name].id" /></template>
    <ToolUses :name="find.name" />
    <template #buttons>
      <PlayButton tone="action" picture="wrapped-gift" @click="turn">{{
        t('temple.freed.thankYou')
      }}</PlayButton>
    </template>
  </PlayDialog>
  <PlayDialog
    v-else
    :title="t('temple.freed.done', { temple: templeName(here.temple, t) })"
    :text="onward"
    @dismiss="emit('close')"
  >
    <template #art>
      <TempleEmblem v-if="next" :theme="next.theme" />
      <ArtPicture v-else id="trophy" />
    </template>
    <template #buttons>
      <PlayButton @click="emit('close')">{{ t('temple.freed.stay') }}</PlayButton>
      <PlayButton tone="action" picture="world-map" @click="emit('leave')">
        {{ t(isTest ? 'temple.leave' : 'temple.outside.world') }}
      </PlayButton>
    </template>
  </PlayDialog>
</template>

<style scoped>
.flight {
  display: none;
}
@media (prefers-reduced-motion: no-preference) {
  .thanks {
    --wait: 2200ms;
  }
  .flight {
    position: absolute;
    z-index: 11;
    top: calc(45% - 25vmin);
    left: calc(50% - 25vmin);
    display: block;
    width: 50vmin;
    opacity: 0;
    pointer-events: none;
    animation: fly 2600ms ease-in-out;
  }
}
@keyframes fly {
  0% {
    opacity: 1;
    scale: 0.7;
  }
  25% {
    translate: 26vw -18vh;
    rotate: -10deg;
  }
  55% {
    translate: -26vw 12vh;
    rotate: 8deg;
    scale: 1.3;
  }
  100% {
    opacity: 1;
    translate: 70vw -70vh;
    rotate: -20deg;
    scale: 1.7;
  }
}
</style>
