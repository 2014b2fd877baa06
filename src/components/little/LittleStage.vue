<script setup lang="ts">
import { computed } from 'vue'
import ArtPicture from '@/components/art/ArtPicture.vue'
import BattleArena from '@/components/art/BattleArena.vue'
import BeastFigure from '@/components/art/BeastFigure.vue'
import type { BeastPose, HeroPose } from '@/components/art/poses'
import FriendBeside from '@/components/fame/FriendBeside.vue'
import HeroAvatar from '@/components/hero/HeroAvatar.vue'
import { AMOUNT_PICTURES } from '@/components/play/amounts'
import { useBeasts } from '@/components/quest/beasts'
import type { Hero } from '@/model/rows'
import { CURRENCIES } from '@/model/terms'
import type { Scene } from './littlePlay'

const { scene, isHit } = defineProps<{ hero: Hero; scene: Scene; plasters: number; isHit: boolean }>()

const beastOf = useBeasts()

const beastPose = computed<BeastPose>(() => {
  if (isHit) return 'flinch'
  if (scene.type === 'claimed' && scene.card.state === 'waiting') return 'doze'
  return scene.type === 'won' || scene.type === 'claimed' ? 'beaten' : 'idle'
})
const heroPose = computed<HeroPose>(() => {
  if (isHit) return 'attack'
  return ['won', 'news', 'friend', 'rest'].includes(scene.type) ? 'cheer' : 'idle'
})

/** Only what was really paid is shown raining down. */
const treasure = computed(() => {
  const paid = scene.type === 'won' && scene.card.state === 'done' ? [scene.card] : []
  const rewards = (scene.type === 'news' ? scene.news.tidings : paid).map(({ reward }) => reward)
  const kinds = CURRENCIES.filter((currency) => rewards.some((reward) => reward[currency] > 0))
  return [...kinds, ...kinds].map((currency) => AMOUNT_PICTURES[currency])
})
</script>

<template>
  <div class="little-stage" :class="{ alone: !('card' in scene) }" aria-hidden="true">
    <BattleArena class="arena" />
    <BeastFigure
      v-if="'card' in scene"
      :key="scene.card.key"
      class="beast"
      :look="beastOf(scene.card.quest.beastId).look"
      :pose="beastPose"
      :plasters="plasters"
    />
    <HeroAvatar class="hero" :hero="hero" :pose="heroPose" />
    <FriendBeside class="friend" :hero-id="hero.id" />
    <ArtPicture v-if="isHit" id="glowing-star" class="hit" />
    <span class="treasure">
      <ArtPicture v-for="(picture, at) in treasure" :id="picture" :key="at" :style="{ '--at': at }" />
    </span>
  </div>
</template>

<style scoped>
.little-stage {
  position: relative;
  aspect-ratio: 10 / 7;
}
.little-stage > * {
  position: absolute;
}
.arena {
  bottom: 0;
  height: 24%;
}
.hero {
  bottom: 10%;
  left: 2%;
  width: 37%;
}
.alone .hero {
  left: 27%;
  width: 46%;
}
.friend {
  inset: auto auto 6% 0;
  width: 15%;
}
.alone .friend {
  bottom: 10%;
  left: 10%;
  width: 22%;
}
.beast {
  right: 1%;
  bottom: 9%;
  width: 62%;
  animation: arrive 450ms var(--ease-pop);
}
.hit {
  top: 34%;
  left: 42%;
  width: 24%;
  animation: burst 600ms ease-out both;
}
.treasure {
  inset: 0 0 auto;
  display: flex;
  justify-content: space-around;
}
.treasure img {
  width: 12%;
  animation:
    arrive 500ms var(--ease-pop) calc(var(--at) * 120ms) backwards,
    float 1.6s ease-in-out calc(var(--at) * -500ms) infinite alternate;
}
@keyframes arrive {
  from {
    scale: 0;
  }
}
@keyframes float {
  to {
    translate: 0 40%;
  }
}
@keyframes burst {
  from {
    scale: 0.2;
    translate: -90% 20%;
  }
  50% {
    opacity: 1;
    scale: 1.2;
  }
  to {
    opacity: 0;
    rotate: 90deg;
  }
}
</style>
