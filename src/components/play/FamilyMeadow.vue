<script setup lang="ts">
import MeadowScene from '@/components/art/MeadowScene.vue'
import { useDaylight } from './daylight'

const time = useDaylight()
</script>

<template>
  <MeadowScene :time="time" />
</template>
