<script setup lang="ts">
import { computed } from 'vue'
import IconCheck from '~icons/ph/check-circle-fill'
import ArtPicture from '@/components/art/ArtPicture.vue'
import { useLines } from '@/components/play/lines'
import { ELEMENTS } from '@/content/vale/elements'
import type { PersonId } from '@/content/vale/people'
import type { Trade } from '@/content/vale/trades'
import { line } from '@/services/lines'
import { isSoldOut, tradesOf, wareName } from '@/services/vale/people/wares'
import PieceArt from '../home/PieceArt.vue'
import { useVale } from '../session'
import { type Speech, stockText } from './conversation'
import PriceTags from './PriceTags.vue'
import TalkTile from './TalkTile.vue'

/** A tap only picks a ware and names its price, so that looking costs nothing. */
const { person } = defineProps<{ person: PersonId }>()
const picked = defineModel<Trade | null>({ required: true })
const emit = defineEmits<{ say: [speech: Speech] }>()

const { game } = useVale()
const { text } = useLines()
const trades = computed(() => tradesOf(person, game.value.moment))

function pick(trade: Trade): void {
  picked.value = trade
  emit('say', {
    lines: [line('valePeople.talk.costs', { name: wareName(trade), price: stockText(trade.needs) })],
  })
}
</script>

<template>
  <div class="talk-tiles">
    <TalkTile
      v-for="trade in trades"
      :key="trade.id"
      :label="text(line('valePeople.talk.name', { name: wareName(trade) }))"
      :is-picked="picked?.id === trade.id"
      @click="pick(trade)"
    >
      <template #art>
        <PieceArt v-if="'piece' in trade.gives" :piece="trade.gives.piece" />
        <ArtPicture v-else :id="ELEMENTS[trade.gives.element].picture" />
      </template>
      <span v-if="isSoldOut(game, trade)" class="talk-state">
        <IconCheck aria-hidden="true" />{{ text(line('valePeople.talk.sold')) }}
      </span>
      <PriceTags v-else :stock="trade.needs" to-pay />
    </TalkTile>
  </div>
</template>

<style scoped src="./tiles.css" />
<style scoped>
.talk-tiles {
  --tile-art: clamp(68px, 9vh, 88px);
}
</style>
