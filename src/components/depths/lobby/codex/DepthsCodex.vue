<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import { useI18n } from 'vue-i18n'
import ArtPicture from '@/components/art/ArtPicture.vue'
import PlayDialog from '@/components/play/PlayDialog.vue'
import PlayButton from '@/components/ui/PlayButton.vue'
import { FLOORS, planOf } from '@/content/depths/floors'
import { floorKey } from '@/content/depths/wordKeys'
import { describeItem } from '@/services/depths/delver/describeItem'
import CreatureFigure from '../../CreatureFigure.vue'
import { useDelve } from '../../session'
import { useLines } from '@/components/play/lines'
import LobbyPage from '../LobbyPage.vue'
import TileButton from '../TileButton.vue'
import CodexShelf from './CodexShelf.vue'
import CreatureFacts from './CreatureFacts.vue'
import { type CodexEntry, creaturesOn, ITEM_KINDS, itemsOfKind, roomsOn } from './pages'

const TABS = { creatures: 'paw-prints', rooms: 'door', items: 'backpack' }

const emit = defineEmits<{ close: [] }>()

const { t } = useI18n()
const { text } = useLines()
const tab = ref<keyof typeof TABS>('creatures')
const floor = ref(useDelve().game.value?.run.floor.number ?? 1)
const shown = shallowRef<CodexEntry>()
const entries = computed(() => (tab.value === 'rooms' ? roomsOn : creaturesOn)(floor.value))
</script>

<template>
  <LobbyPage
    :title="t('depthsLobby.places.codex')"
    picture="open-book"
    :floor="floor"
    :covered="Boolean(shown)"
    data-testid="codex"
    @back="emit('close')"
  >
    <div class="tabs">
      <TileButton
        v-for="(picture, each) in TABS"
        :key="each"
        :picture="picture"
        :aria-pressed="tab === each"
        :data-testid="`codex-${each}`"
        @click="tab = each"
      >
        {{ t(`depthsLobby.codex.tabs.${each}`) }}
      </TileButton>
    </div>
    <template v-if="tab === 'items'">
      <CodexShelf
        v-for="kind in ITEM_KINDS"
        :key="kind"
        :title="t(`depthsLobby.codex.kinds.${kind}`)"
        :entries="itemsOfKind(kind)"
        @open="shown = $event"
      />
    </template>
    <template v-else>
      <div class="floors">
        <TileButton
          v-for="{ number, picture } in FLOORS"
          :key="number"
          :picture="picture"
          :aria-pressed="floor === number"
          :aria-label="t('depthsLobby.floor', { n: number })"
          @click="floor = number"
        >
          {{ number }}
        </TileButton>
      </div>
      <CodexShelf
        :title="t(`${floorKey(floor)}.name`)"
        :picture="planOf(floor).picture"
        :entries="entries"
        @open="shown = $event"
      />
    </template>
    <template #over>
      <PlayDialog
        v-if="shown"
        :title="t(`${shown.key}.name`)"
        :text="t(`${shown.key}.text`)"
        data-testid="codex-page"
        @dismiss="shown = undefined"
      >
        <template #art>
          <ArtPicture v-if="shown.picture" :id="shown.picture" />
          <div v-else aria-hidden="true"><CreatureFigure :creature="shown.id" /></div>
        </template>
        <CreatureFacts v-if="shown.kind === 'creature'" :id="shown.id" />
        <ul v-if="shown.kind === 'item'">
          <li v-for="(fact, index) in describeItem(shown.id)" :key="index">{{ text(fact) }}</li>
        </ul>
        <template #buttons>
          <PlayButton tone="action" @click="shown = undefined">{{ t('app.close') }}</PlayButton>
        </template>
      </PlayDialog>
    </template>
  </LobbyPage>
</template>

<style scoped>
.tabs,
.floors {
  display: grid;
  grid-template-columns: repeat(3, 1fr);
  gap: var(--s3) 6px;
  --tile-room: 6px;
  --tile-picture: 1.8em;
}
.floors {
  grid-template-columns: repeat(5, 1fr);
}
li {
  margin-top: var(--s1);
  padding: var(--s2) var(--s3);
  border-radius: var(--r-md);
  background: var(--paper-2);
}
@media (min-width: 760px) {
  .floors {
    grid-template-columns: repeat(10, 1fr);
  }
}
</style>
