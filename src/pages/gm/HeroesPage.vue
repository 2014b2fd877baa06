<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import IconUndo from '~icons/ph/arrow-counter-clockwise-bold'
import IconDown from '~icons/ph/arrow-down-bold'
import IconUp from '~icons/ph/arrow-up-bold'
import IconAdd from '~icons/ph/plus-bold'
import GmPage from '@/components/gm/GmPage.vue'
import EmptyNote from '@/components/gm/parts/EmptyNote.vue'
import LinkRow from '@/components/gm/parts/LinkRow.vue'
import RowButton from '@/components/gm/parts/RowButton.vue'
import RowList from '@/components/gm/parts/RowList.vue'
import { REWARDS_PATH } from '@/components/gmMoney/paths'
import PaydayLink from '@/components/gmMoney/PaydayLink.vue'
import RosterRow from '@/components/roster/RosterRow.vue'
import CalmButton from '@/components/ui/CalmButton.vue'
import { useNavigation } from '@/components/ui/navigation'
import { archiveHero } from '@/services/gm/heroes'
import { moveHero } from '@/services/gm/heroOrder'
import { activeHeroes, allHeroes, isArchived } from '@/services/hero/roster'
import { useFamilyStore } from '@/stores/family'
import { useGmStore } from '@/stores/gm'

const MOVES = [
  { by: -1, icon: IconUp, words: 'roster.up' },
  { by: 1, icon: IconDown, words: 'roster.down' },
] as const

const { t } = useI18n()
const family = useFamilyStore()
const gm = useGmStore()
const navigation = useNavigation()

const active = computed(() => activeHeroes(family.state))
const archived = computed(() => allHeroes(family.state).filter(isArchived))
</script>

<template>
  <GmPage :title="t('gm.tabs.heroes')" :subtitle="family.family?.name">
    <template #actions>
      <CalmButton tone="tint" @click="navigation.open('/gm/heroes/new')">
        <IconAdd aria-hidden="true" />{{ t('roster.add') }}
      </CalmButton>
    </template>

    <template v-if="active.length">
      <RowList>
        <RosterRow v-for="(hero, place) in active" :key="hero.id" :hero="hero">
          <CalmButton
            v-for="{ by, icon, words } in active.length > 1 ? MOVES : []"
            :key="by"
            tone="quiet"
            :disabled="!active[place + by]"
            :aria-label="t(words, { name: hero.name })"
            @click="gm.act(moveHero, { heroId: hero.id, by })"
          >
            <component :is="icon" aria-hidden="true" />
          </CalmButton>
        </RosterRow>
      </RowList>
      <p class="soft inset">{{ t('roster.tip') }}</p>
    </template>
    <EmptyNote v-else picture="shield" :title="t('gmParts.noHeroes')" :text="t('roster.empty')" />

    <RowList>
      <PaydayLink />
      <LinkRow picture="circus-tent" :title="t('roster.rewards')" @open="navigation.swap(REWARDS_PATH)">
        <span>{{ t('roster.rewardsHint') }}</span>
      </LinkRow>
    </RowList>

    <template v-if="archived.length">
      <h2 class="heading inset">{{ t('roster.archived.title') }}</h2>
      <RowList>
        <RosterRow v-for="hero in archived" :key="hero.id" :hero="hero">
          <RowButton :icon="IconUndo" @click="gm.act(archiveHero, { heroId: hero.id, archived: false })">
            {{ t('roster.archived.button') }}
          </RowButton>
        </RosterRow>
      </RowList>
    </template>
  </GmPage>
</template>

<style scoped>
.inset {
  padding-inline: var(--s1);
}
</style>
