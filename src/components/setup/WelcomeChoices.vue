<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import IconShare from '~icons/ph/export-bold'
import { useNavigation } from '@/components/ui/navigation'
import PlayButton from '@/components/ui/PlayButton.vue'
import { LANGUAGES } from '@/model/languages'
import { useInstallStore } from '@/stores/install'
import { useLanguageStore } from '@/stores/language'
import { useSetupStore } from '@/stores/setup'

const { t } = useI18n()
const navigation = useNavigation()
const install = useInstallStore()
const setup = useSetupStore()
const language = useLanguageStore()
const isBusy = ref(false)
const spoken = computed({ get: () => language.ofDevice, set: language.choose })

async function tryDemo(): Promise<void> {
  if (isBusy.value) return
  isBusy.value = true
  if (await setup.startDemo().finally(() => (isBusy.value = false))) navigation.swap('/heroes')
}

function offerInstall(): void {
  if (install.way === 'prompt') void install.prompt()
  else navigation.open('/install')
}
</script>

<template>
  <div class="choices night" :inert="isBusy">
    <button v-if="install.way === 'apple'" type="button" class="first" @click="offerInstall">
      <IconShare aria-hidden="true" />
      <span
        ><strong>{{ t('welcome.installFirst') }}</strong> {{ t('welcome.installWhy') }}</span
      >
    </button>
    <PlayButton tone="action" picture="crossed-swords" @click="navigation.open('/setup')">
      {{ t('welcome.start') }}
    </PlayButton>
    <PlayButton picture="house" @click="navigation.open('/join')">{{ t('welcome.join') }}</PlayButton>
    <PlayButton :picture="isBusy ? 'hourglass-not-done' : 'magic-wand'" @click="tryDemo">
      {{ t('welcome.demo') }}
    </PlayButton>
    <p v-if="install.way !== 'apple'">{{ t('welcome.promise') }}</p>
    <div class="links">
      <button type="button" @click="navigation.open('/restore')">{{ t('welcome.restore') }}</button>
      <button
        v-if="install.way !== 'installed' && install.way !== 'apple'"
        type="button"
        @click="offerInstall"
      >
        {{ t('welcome.install') }}
      </button>
      <button type="button" @click="navigation.open('/credits')">{{ t('welcome.credits') }}</button>
      <select v-model="spoken" :aria-label="t('welcome.language')">
        <option v-for="(name, id) in LANGUAGES" :key="id" :value="id" :lang="id">{{ name }}</option>
      </select>
    </div>
  </div>
</template>

<style scoped>
.choices {
  display: grid;
  gap: var(--s3);
  padding: var(--s4) var(--s4) var(--s1);
  border-radius: var(--r-xl);
}
p,
.links,
.first {
  font: 400 var(--text-sm) / 1.3 var(--font-body);
}
p {
  margin-top: var(--s1);
  color: var(--on-night-soft);
  text-align: center;
}
.first {
  display: flex;
  align-items: center;
  gap: var(--s2);
  padding: var(--s2) var(--s3);
  border-radius: var(--r-md);
  background: var(--sky-tint);
  color: var(--ink);
  text-align: start;
}
.first strong {
  font-weight: 600;
  text-decoration: underline;
}
.links {
  display: flex;
  flex-wrap: wrap;
  justify-content: space-evenly;
  margin-top: calc(-1 * var(--s2));
}
.links select {
  border: 0;
  background: none;
  color: inherit;
  font: inherit;
  /* iOS zooms in on a control whose text is smaller. */
  font-size: var(--text-md);
}
option {
  color: var(--ink);
}
.links > * {
  min-height: var(--target);
  padding-inline: var(--s2);
  text-decoration: underline;
  text-underline-offset: 3px;
}
</style>
