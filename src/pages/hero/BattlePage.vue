<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import { useRouter } from 'vue-router'
import BattleScene from '@/components/art/BattleScene.vue'
import HeroAvatar from '@/components/hero/HeroAvatar.vue'
import { useTravel } from '@/components/hero/travel'
import BagSheet from '@/components/battle/BagSheet.vue'
import QuestFight from '@/components/battle/QuestFight.vue'
import FightEnding from '@/components/battle/FightEnding.vue'
import { useFightPlay } from '@/components/battle/fightPlay'
import RunDialog from '@/components/battle/RunDialog.vue'
import VictoryDialog from '@/components/battle/VictoryDialog.vue'
import PlayDialog from '@/components/play/PlayDialog.vue'
import PlayScreen from '@/components/play/PlayScreen.vue'
import { useBeasts } from '@/components/quest/beasts'
import { useNavigation } from '@/components/ui/navigation'
import PlayButton from '@/components/ui/PlayButton.vue'
import { useToolInFight } from '@/services/battle/BattleItems'
import { finishFight, runAway, tickInFight } from '@/services/battle/fight'
import { consumeItem } from '@/services/items/consume'
import { castPower } from '@/services/powers/AbilityService'
import { useFightWatch } from '@/stores/battle'
import { useHeroPage, useHeroStore } from '@/stores/hero'

const { heroId } = defineProps<{ heroId: string }>()

useHeroPage(() => heroId)
useFightWatch()

const { t } = useI18n()
const beastOf = useBeasts()
const hero = useHeroStore()
const navigation = useNavigation()
const travel = useTravel()
const { temple } = useRouter().currentRoute.value.query
const { shown, result, moment, isBusy, play } = useFightPlay()

const isAskingToRun = ref(false)
const isBagOpen = ref(false)
const beast = computed(() => beastOf(shown.value?.card.quest.beastId ?? ''))
const leave = (): void => travel('portal')

/** A quest that was taken on in a temple leads back to the room that it opens. */
function leaveInTriumph(): void {
  if (typeof temple === 'string') navigation.swap(`/hero/${heroId}/temple/${encodeURIComponent(temple)}`)
  else leave()
}

/** The bag closes on what works, so that the field can act it out. */
async function fromBag(playing: Promise<boolean>): Promise<void> {
  if (await playing) isBagOpen.value = false
}
</script>

<template>
  <PlayScreen v-if="hero.condition" :covered="isAskingToRun || !hero.condition.battle">
    <template #scene
      ><div class="scenery"><BattleScene /></div
    ></template>
    <QuestFight
      v-if="shown"
      v-bind="shown"
      :condition="hero.condition"
      :is-won="!!result && !result.ran"
      :moment="moment"
      @tick="play(tickInFight, $event)"
      @finish="play(finishFight, {})"
      @use="play(useToolInFight, { name: $event })"
      @bag="isBagOpen = true"
      @run="isAskingToRun = true"
      @leave="leave"
    />
    <template #over>
      <BagSheet
        v-if="isBagOpen && hero.condition.battle"
        :condition="hero.condition"
        @close="isBagOpen = false"
        @consume="fromBag(play(consumeItem, { item: $event }))"
        @cast="fromBag(play(castPower, { powerId: $event }))"
        @use="fromBag(play(useToolInFight, { name: $event }))"
      />
      <VictoryDialog
        v-if="result && !result.ran"
        :hero="hero.condition.hero"
        :beast="beast"
        :won="result.won"
        :claimed="result.claimed"
        @leave="leaveInTriumph"
      />
      <FightEnding
        v-else-if="hero.condition.ended"
        :condition="hero.condition"
        v-bind="hero.condition.ended"
      />
      <RunDialog
        v-else-if="shown && (result || (isAskingToRun && (hero.condition.battle || isBusy)))"
        :fight="shown.fight"
        :beast="beast"
        :ran="result?.ran"
        :line="
          result?.effect && t(`effects.${result.effect.effect}.line`, { hero: hero.condition.hero.name })
        "
        @stay="isAskingToRun = false"
        @run="play(runAway, {})"
        @leave="leave"
      />
      <PlayDialog
        v-else-if="!hero.condition.battle && !isBusy"
        :title="t('battle.none')"
        :text="t('battle.noneText')"
        @dismiss="leave"
      >
        <template #art>
          <HeroAvatar :hero="hero.condition.hero" pose="idle" />
        </template>
        <template #buttons>
          <PlayButton tone="action" picture="scroll" @click="leave">{{ t('play.toQuests') }}</PlayButton>
        </template>
      </PlayDialog>
    </template>
  </PlayScreen>
</template>

<style scoped>
.scenery {
  height: 100%;
  background: #123f58;
}
/* Upright, the steps take the lower half, so the horizon moves up to stay behind the arena. */
@media (orientation: portrait) {
  .scenery > * {
    height: 66%;
  }
}
</style>
