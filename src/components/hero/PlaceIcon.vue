<script setup lang="ts">
import ArtPicture from '@/components/art/ArtPicture.vue'
import PortalIcon from '@/components/art/PortalIcon.vue'
import { type Place, PLACE_PICTURES } from './places'

defineProps<{ place: Place }>()
</script>

<template>
  <PortalIcon v-if="place === 'town'" />
  <ArtPicture v-else :id="PLACE_PICTURES[place]" />
</template>
