<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import ArtPicture from '@/components/art/ArtPicture.vue'
import { DAYS_FOR_A_FRIEND, type FriendId, FRIENDS } from '@/content/friends'
import { chooseFriend, type Friends } from '@/services/fame/friends'
import { useFeedbackStore } from '@/stores/feedback'
import { useHeroStore } from '@/stores/hero'

const { friends } = defineProps<{ friends: Friends }>()

const { t } = useI18n()
const feedback = useFeedbackStore()
const hero = useHeroStore()

const hint = computed(() => (friends.next ? t('friends.next', DAYS_FOR_A_FRIEND - friends.next.days) : ''))

/** A second tap lets the friend rest. */
async function choose(friend: FriendId): Promise<void> {
  feedback.play('tap')
  feedback.say(t(`friendNames.${friend}`))
  await hero.act(chooseFriend, { friend: friend === friends.beside ? null : friend })
}
</script>

<template>
  <section class="night" data-testid="friends">
    <h2>
      {{ t('friends.title') }}
      <small>{{ t('badges.progress', { progress: friends.met.length, goal: FRIENDS.length }) }}</small>
    </h2>
    <button v-if="friends.next" class="next" type="button" @click="feedback.say(hint)">
      <ArtPicture :id="friends.next.friend" class="shadow" />
      <span>
        {{ hint }}
        <span class="days" aria-hidden="true">
          <ArtPicture
            v-for="day in DAYS_FOR_A_FRIEND"
            id="glowing-star"
            :key="day"
            :class="{ shadow: day > friends.next.days }"
          />
        </span>
      </span>
    </button>
    <template v-if="friends.met.length">
      <p>{{ t('friends.pick') }}</p>
      <ul>
        <li v-for="friend in friends.met.toReversed()" :key="friend">
          <button
            class="friend"
            type="button"
            :aria-pressed="friend === friends.beside"
            @click="choose(friend)"
          >
            <ArtPicture :id="friend" loading="lazy" />
            {{ t(`friendNames.${friend}`) }}
          </button>
        </li>
      </ul>
    </template>
  </section>
</template>

<style scoped>
section {
  display: grid;
  gap: var(--s3);
  padding: var(--s3) var(--s3) var(--s4);
  border-radius: var(--r-lg);
}
h2 {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  margin: 0 var(--s1);
  font-size: var(--text-xl);
}
small,
p {
  margin: 0 var(--s1);
  color: var(--on-night-soft);
  font-size: var(--text-md);
}
button {
  border-radius: var(--r-md);
  background: var(--grape-tint);
  box-shadow: 0 4px 0 #b3aad0;
  color: var(--ink);
}
.next {
  display: flex;
  align-items: center;
  gap: var(--s3);
  padding: var(--s3);
  font-size: 1.125rem;
  text-align: start;
}
.next > img {
  width: 64px;
}
.days {
  display: flex;
  gap: 2px;
  margin-top: var(--s1);
}
.days img {
  width: 26px;
}
.shadow {
  opacity: 0.3;
  filter: brightness(0);
}
ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(88px, 1fr));
  gap: var(--s3) var(--s2);
}
.friend {
  display: grid;
  align-content: start;
  justify-items: center;
  width: 100%;
  height: 100%;
  padding: var(--s2) 2px;
  font-size: var(--text-sm);
  overflow-wrap: anywhere;
}
.friend img {
  width: 60px;
}
.friend[aria-pressed='true'] {
  background: var(--sun-tint);
  box-shadow:
    inset 0 0 0 4px var(--sun-lip),
    0 4px 0 var(--sun-lip);
  font-weight: 700;
}
</style>
