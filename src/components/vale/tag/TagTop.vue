<script setup lang="ts">
import type { Playmates } from './playmates'
import TagBar from './TagBar.vue'
import TagQuestion from './TagQuestion.vue'
import { named } from './words'

/** The game that the hero is in, or one that they could be in. */
const { playmates } = defineProps<{ playmates: Playmates }>()
const { board, offer, kin, play, leave } = playmates
</script>

<template>
  <TagBar v-if="board.game" :game="board.game" :kin="kin" />
  <TagQuestion
    v-else-if="board.invitedBy"
    kind="invitation"
    :sibling="named(board.invitedBy, kin)"
    @yes="play"
    @no="leave"
  />
  <TagQuestion v-else-if="offer" kind="offer" :sibling="named(offer, kin)" @yes="play" @no="leave" />
</template>
