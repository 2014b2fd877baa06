<script setup lang="ts">
import { defineAsyncComponent, ref, shallowRef } from 'vue'
import { useI18n } from 'vue-i18n'
import PlayButton from '@/components/ui/PlayButton.vue'
import { loadWords } from '@/locales'
import type { Line } from '@/model/line'
import { useDelve } from '../session'
import { useLines } from '@/components/play/lines'
import BigSwitch from './BigSwitch.vue'
import DepthsCodex from './codex/DepthsCodex.vue'
import EndRunDialog from './EndRunDialog.vue'
import HowToPlay from './HowToPlay.vue'
import ImportDialog from './ImportDialog.vue'
import LobbyPage from './LobbyPage.vue'
import NewsDialog, { type News } from './menu/NewsDialog.vue'
import PaperCard from './PaperCard.vue'
import TileButton from './TileButton.vue'

const GmRuling = defineAsyncComponent({
  async loader() {
    const [ruling] = await Promise.all([import('./menu/GmRuling.vue'), loadWords('gm', 'forms')])
    return ruling
  },
  // The menu is covered while it waits, and must not stay so.
  onError(_error, _retry, fail) {
    close()
    fail()
  },
})

const TILES = {
  how: 'light-bulb',
  codex: 'open-book',
  ruling: 'crown',
  export: 'package',
  import: 'card-file-box',
  'give-up': 'tent',
}
type Tile = keyof typeof TILES

const emit = defineEmits<{ close: []; lobby: [] }>()

const { t } = useI18n()
const { text } = useLines()
const delve = useDelve()
const { game, assist, mayRule } = delve

const opened = ref<Tile>()
const news = shallowRef<News>()

function tell(tile: Tile, words: string): void {
  news.value = { picture: TILES[tile], title: t(`depthsLobby.places.${tile}`), text: words }
}

async function exportRun(): Promise<void> {
  const file = await delve.exportRun()
  if (file) tell('export', t('depthsLobby.menu.saved', { file }))
  else close()
}

function open(tile: Tile): void {
  opened.value = tile
  if (tile === 'export') void exportRun()
  if (tile === 'ruling' && !mayRule.value) tell(tile, t('depthsGate.noRulings'))
}

function close(): void {
  opened.value = news.value = undefined
}

const tellRuling = (lines: Line[]): void => tell('ruling', lines.map(text).join(' '))

async function giveUp(): Promise<void> {
  await delve.giveUp()
  emit('lobby')
}
</script>

<template>
  <LobbyPage
    :title="t('depthsLobby.menu.title')"
    picture="compass"
    :floor="game?.run.floor.number"
    :covered="Boolean(opened)"
    data-testid="depths-menu"
    @back="emit('close')"
  >
    <PaperCard>
      <BigSwitch
        :model-value="assist"
        picture="owl"
        :label="t('depthsLobby.menu.assist')"
        :text="t('depthsLobby.menu.assistText')"
        data-testid="assist"
        @update:model-value="delve.setAssist"
      />
    </PaperCard>
    <div class="tiles">
      <TileButton
        v-for="(picture, tile) in TILES"
        :key="tile"
        :picture="picture"
        :data-testid="`menu-${tile}`"
        @click="open(tile)"
      >
        {{ t(`depthsLobby.places.${tile}`) }}
      </TileButton>
    </div>
    <PaperCard
      v-if="game"
      :title="t('depthsLobby.seed.title')"
      picture="seedling"
      :note="game.run.isHard ? t('depthsLobby.hard.title') : undefined"
    >
      <p class="seed typed" data-testid="run-seed">{{ game.run.seed }}</p>
      <p class="soft-words">{{ t('depthsLobby.seed.text') }}</p>
    </PaperCard>
    <template #footer>
      <PlayButton data-testid="menu-lobby" @click="emit('lobby')">{{
        t('depthsLobby.menu.lobby')
      }}</PlayButton>
      <PlayButton tone="action" data-testid="menu-close" @click="emit('close')">{{
        t('depthsLobby.menu.play')
      }}</PlayButton>
    </template>
    <template #over>
      <NewsDialog v-if="news" :news="news" @close="close" />
      <HowToPlay v-else-if="opened === 'how'" @close="close" />
      <DepthsCodex v-else-if="opened === 'codex'" @close="close" />
      <ImportDialog v-else-if="opened === 'import'" @close="close" @imported="emit('lobby')" />
      <GmRuling v-else-if="game && opened === 'ruling'" :game="game" @close="close" @ruled="tellRuling" />
      <EndRunDialog
        v-else-if="game && opened === 'give-up'"
        :run="game.run"
        reason="giveUp"
        @keep="close"
        @end="giveUp"
      />
    </template>
  </LobbyPage>
</template>

<style scoped>
.tiles {
  display: grid;
  grid-template-columns: repeat(3, 1fr);
  gap: var(--s3) var(--s2);
  --tile-text: 1em;
  --tile-picture: clamp(44px, 8vw, 72px);
}
.seed {
  color: var(--grape-deep);
  font-size: 1.5em;
  user-select: all;
  -webkit-user-select: all;
}
</style>
