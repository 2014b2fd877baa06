<script setup lang="ts">
import { onUnmounted } from 'vue'
import { useI18n } from 'vue-i18n'
import PinScreen from '@/components/gm/PinScreen.vue'
import type { Line } from '@/model/line'
import type { Ruling } from '@/services/depths/moves'
import type { Game } from '@/services/depths/turn'
import { useGmStore } from '@/stores/gm'
import { useDelve } from '../../session'
import LobbyPage from '../LobbyPage.vue'
import RulingChoices from './RulingChoices.vue'

defineProps<{ game: Game }>()
const emit = defineEmits<{ close: []; ruled: [lines: Line[]] }>()

const { t } = useI18n()
const delve = useDelve()
const gm = useGmStore()

async function rule(ruling: Ruling): Promise<void> {
  const played = await delve.rule(ruling)
  if (played) emit('ruled', played.lines)
}

// The child plays on, so a PIN that wasn't used must not stay good.
onUnmounted(() => gm.lock())
</script>

<template>
  <LobbyPage
    :title="t('depthsLobby.ruling.title')"
    picture="crown"
    :floor="game.run.floor.number"
    :covered="!gm.isUnlocked"
    data-testid="gm-ruling"
    @back="emit('close')"
  >
    <RulingChoices v-if="gm.isUnlocked" :game="game" @rule="rule" />
    <template #over>
      <PinScreen
        v-if="!gm.isUnlocked"
        class="calm pin"
        :ask="t('depthsLobby.ruling.ask')"
        :way-back="t('depthsLobby.back')"
        @back="emit('close')"
      />
    </template>
  </LobbyPage>
</template>

<style scoped>
.pin {
  position: absolute;
  inset: 0;
  z-index: 2;
  display: flex;
  flex-direction: column;
  background: var(--bg);
}
</style>
