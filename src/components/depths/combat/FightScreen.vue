<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import { foeAt } from '@/services/depths/combat/fighters'
import type { Move } from '@/services/depths/moves'
import type { Game } from '@/services/depths/turn'
import RunLog from '../explore/RunLog.vue'
import { useDelve } from '../session'
import { useLines } from '@/components/play/lines'
import CoachBubble from './coach/CoachBubble.vue'
import { useControls } from './controls'
import FoeSheet from './sheets/FoeSheet.vue'
import RoundSheet from './sheets/RoundSheet.vue'
import { nudgeOf } from './sheets/tray'
import TraySheet from './sheets/TraySheet.vue'
import type { Theatre } from './show/theatre'
import FightStage from './stage/FightStage.vue'
import DiceTable from './table/DiceTable.vue'
import FightDock from './table/FightDock.vue'
import { shiftByKey } from './table/keys'
import ManoeuvreCard from './table/ManoeuvreCard.vue'

const { game, theatre } = defineProps<{ game: Game; theatre: Theatre }>()

const { t } = useI18n()
const { text } = useLines()
const delve = useDelve()
const run = computed(() => game.run)
const { frame, reports } = theatre
const { attack, coach, prompt, banner, bestCard, news, strike, act, focusMain } = useControls(
  delve,
  run,
  theatre,
)
const { hand, target, cards, isShifted } = attack
const { lesson } = coach
const opened = ref<'tray' | 'foe' | 'round'>()

function tapFoe(place: number): void {
  if (place === target.value) opened.value = 'foe'
  else attack.aim(place)
}

function use(move: Move): void {
  opened.value = undefined
  void delve.move(move)
}
</script>

<template>
  <div class="fight" :class="{ coached: coach.isOn.value }" :data-acting="Boolean(frame)">
    <div class="bar"><slot /></div>
    <FightStage
      class="stage"
      :run="run"
      :frame="frame"
      :target="target"
      :banner="banner"
      @tap="tapFoe"
      @round="opened = 'round'"
    />
    <CoachBubble
      v-if="lesson"
      class="lesson"
      :lesson="lesson"
      @next="(coach.goOn(), focusMain())"
      @skip="(coach.skip(), focusMain())"
    />
    <div ref="controls" class="controls" @keydown="frame || shiftByKey($event, attack.shift)">
      <DiceTable
        :run="run"
        :hand="hand"
        :frame="frame"
        :reports="reports"
        :point-at="lesson?.pointAt"
        @shift="frame || attack.shift($event)"
      />
      <div
        class="cards"
        :class="{ idle: frame?.report && frame.report.who !== 'delver' }"
        role="group"
        :aria-label="t('depthsCombat.manoeuvres')"
      >
        <ManoeuvreCard
          v-for="card in cards"
          :key="card.manoeuvre.id"
          :card="card"
          :creature="foeAt(run, target).creature"
          :is-shifted="isShifted"
          :is-best="card.manoeuvre.id === bestCard"
          :is-pointed="card.manoeuvre.id === lesson?.pointAt"
          @click="strike(card.manoeuvre.id)"
        />
      </div>
      <FightDock
        :prompt="prompt"
        :nudge="nudgeOf(game, target)"
        :is-pointed="lesson?.pointAt === 'main'"
        @act="act"
        @open="(theatre.skip(), (opened = $event))"
      />
    </div>
    <RunLog class="log" />
    <p class="news visually-hidden" role="status">{{ news }}</p>
    <p class="visually-hidden" role="status">{{ lesson && text(lesson.line) }}</p>
    <div v-if="frame" class="skip" data-testid="fight-curtain" @click="theatre.skip" />
    <TraySheet v-if="opened === 'tray'" :run="run" :target="target" @move="use" @close="opened = undefined" />
    <FoeSheet v-else-if="opened === 'foe'" :run="run" :place="target" @close="opened = undefined" />
    <RoundSheet v-else-if="opened === 'round'" :run="run" @close="opened = undefined" />
  </div>
</template>

<style scoped src="./FightScreen.css" />
