<script setup lang="ts">
import { computed } from 'vue'
import IconMove from '~icons/ph/arrows-out-cardinal-bold'
import { layoutOf } from '@/services/vale/home/layout'
import { pieceName, putAway } from '@/services/vale/home/pieces'
import { useVale } from '../session'
import PieceArt from './PieceArt.vue'
import ToolButton from './ToolButton.vue'
import { barWords, placeWords } from './words'

const emit = defineEmits<{ take: [id: string] }>()

const { game } = useVale()

/** The first of each kind, and how many there are. */
const stacks = computed(() => {
  const all = putAway(game.value)
  return all.flatMap(({ id, piece }) => {
    const alike = all.filter((other) => other.piece === piece)
    return alike[0]?.id === id
      ? { id, piece, n: alike.length, name: pieceName(piece, game.value.creations) }
      : []
  })
})
const standing = computed(() => layoutOf(game.value).things)
</script>

<template>
  <ul :aria-label="barWords('tray')">
    <li v-for="{ id, piece, n, name } in stacks" :key="piece">
      <ToolButton :aria-label="barWords('inTray', { name, n })" @click="emit('take', id)">
        <PieceArt :piece="piece" />
        <span class="name">{{ barWords('name', { name }) }}</span>
        <b class="badge">{{ n }}</b>
      </ToolButton>
    </li>
    <li v-for="thing in standing" :key="thing.id" class="standing">
      <ToolButton :aria-label="placeWords('standing', game, thing)" @click="emit('take', thing.id)">
        <PieceArt :piece="thing.piece" />
        <span class="name"><IconMove aria-hidden="true" /> {{ barWords('move') }}</span>
      </ToolButton>
    </li>
    <li><slot /></li>
  </ul>
</template>

<style scoped>
ul {
  display: flex;
  gap: var(--s2);
  margin: 0;
  padding: 6px 6px var(--s2);
  overflow-x: auto;
  list-style: none;
}
li {
  display: grid;
  flex: 0 0 84px;
  min-height: 82px;
}
.name {
  max-width: 76px;
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
  line-height: 1.2;
}
.name svg {
  display: inline;
  vertical-align: -3px;
}
.badge {
  position: absolute;
  top: -4px;
  right: -4px;
  min-width: 26px;
  padding: 4px;
  border-radius: var(--r-pill);
  background: var(--grape-deep);
  color: var(--white);
  font-size: var(--text-md);
}
.standing .play-button.tool {
  background: var(--leaf-tint);
}
</style>
