<script setup lang="ts">
import ArtPicture from '@/components/art/ArtPicture.vue'
import BeastFigure from '@/components/art/BeastFigure.vue'
import type { BeastPose } from '@/components/art/poses'
import type { BeastLook } from '@/model/art'
import { backdropOf } from './beasts'

defineProps<{ picture: string; look: BeastLook; pose: BeastPose; grudges?: number }>()
</script>

<template>
  <span class="quest-art rayed" :style="backdropOf(look)">
    <span class="tile"><ArtPicture :id="picture" /></span>
    <BeastFigure class="beast" :look="look" :pose="pose" :grudges="grudges" />
  </span>
</template>

<style scoped src="./QuestArt.css" />
