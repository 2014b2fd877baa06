<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import ArtPicture from '@/components/art/ArtPicture.vue'
import SpeakButton from '@/components/play/SpeakButton.vue'
import { HOUR, MINUTE } from '@/services/calendar/days'
import { snoozedDuties } from '@/services/quests/snoozed'
import { trustedHourAt } from '@/services/quests/trust'
import { useFamilyStore } from '@/stores/family'
import { useHeroStore } from '@/stores/hero'

const { t } = useI18n()
const family = useFamilyStore()
const hero = useHeroStore()

const snoozed = computed(() =>
  snoozedDuties(family.state, hero.id, family.today).map(({ quest }) => ({
    pictures: ['zzz', quest.picture],
    text: t('spells.inForce.snooze', { title: quest.title }),
  })),
)

const lines = computed(() => {
  const { state, now } = family
  const trust = trustedHourAt(state, hero.id, now.at)
  const quietMs = (state.questEffects.get(hero.id)?.noEncountersUntil ?? 0) - now.at
  const minutes = trust && Math.ceil((trust.at + HOUR - now.at) / MINUTE)
  return [
    ...(minutes ? [{ pictures: ['handshake'], text: t('spells.inForce.trusted-hour', minutes) }] : []),
    ...(quietMs > 0
      ? [{ pictures: ['dove'], text: t('spells.inForce.quiet-day', Math.ceil(quietMs / HOUR)) }]
      : []),
    ...snoozed.value,
  ]
})
</script>

<template>
  <div v-if="lines.length" class="in-force" data-testid="powers-in-force">
    <ul>
      <li v-for="({ pictures, text }, index) in lines" :key="index">
        <ArtPicture v-for="picture in pictures" :id="picture" :key="picture" />
        <span class="typed">{{ text }}</span>
      </li>
    </ul>
    <SpeakButton :text="lines.map(({ text }) => text).join(' ')" />
  </div>
</template>

<style scoped>
.in-force {
  display: flex;
  align-items: center;
  border: 3px solid var(--white);
  border-radius: var(--r-lg);
  background: var(--grape-tint);
  box-shadow: 0 5px 0 var(--grape);
  color: var(--ink);
  font-size: clamp(var(--text-sm), 2.2vw, 1.125rem);
}
ul {
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  gap: var(--s1) var(--s5);
  min-width: 0;
  padding: var(--s2) 0 var(--s2) var(--s3);
}
li {
  display: flex;
  align-items: center;
  gap: 0.4em;
  min-width: 0;
}
img {
  flex: none;
  width: 1.9em;
}
/* On a small phone it would push the first quests off the screen. */
@media (max-height: 699px) {
  .in-force {
    order: 1;
    margin-top: var(--s2);
  }
}
</style>
