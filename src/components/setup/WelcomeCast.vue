<script setup lang="ts">
import BeastFigure from '@/components/art/BeastFigure.vue'
import HeroFigure from '@/components/art/HeroFigure.vue'
import PortalArch from '@/components/art/PortalArch.vue'
import ArtPicture from '@/components/art/ArtPicture.vue'
import { BEASTS } from '@/content/beasts'
import FACES from '@/content/demoFaces.json'
</script>

<template>
  <div class="room" aria-hidden="true">
    <div class="group">
      <PortalArch class="arch"><HeroFigure :face="FACES.fox" hero-class="mage" pose="idle" /></PortalArch>
      <BeastFigure class="flyer" :look="BEASTS['kibble-snatcher']" pose="idle" />
      <HeroFigure class="friend" :face="FACES.owl" hero-class="warrior" pose="idle" />
      <BeastFigure class="gobbler" :look="BEASTS['clutter-gobbler']" pose="idle" />
      <BeastFigure class="slime" :look="BEASTS['sudsy-slime']" pose="idle" />
      <ArtPicture id="teddy-bear" class="teddy" />
      <ArtPicture id="broom" class="broom" />
    </div>
  </div>
</template>

<style scoped>
.room {
  display: grid;
  place-items: end center;
  container-type: size;
}
.group {
  position: relative;
  width: min(100cqw, 145cqh, 860px);
  aspect-ratio: 1.45;
}
.group > * {
  position: absolute;
}
.arch {
  bottom: 6%;
  left: 27%;
  width: 46%;
}
.friend {
  bottom: 0;
  left: 0;
  width: 33%;
}
.gobbler {
  right: -1%;
  bottom: -1%;
  width: 33%;
}
.flyer {
  top: 12%;
  right: 2%;
  width: 23%;
  rotate: 10deg;
}
.slime {
  top: 27%;
  left: 7%;
  width: 16%;
  rotate: -10deg;
}
.teddy {
  right: 28%;
  bottom: 0;
  width: 10%;
  rotate: -12deg;
}
.broom {
  bottom: -1%;
  left: 28%;
  width: 11%;
}
</style>
