<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import SpellEntry from './SpellEntry.vue'
import type { WordedSpell } from './spells'
import SpellSigil from './SpellSigil.vue'

defineProps<{ spells: WordedSpell[] }>()
const emit = defineEmits<{ cast: [spell: WordedSpell] }>()

const { t } = useI18n()
</script>

<template>
  <div class="spell-book">
    <ul v-if="spells.length" class="pages">
      <SpellEntry
        v-for="spell in spells"
        :key="spell.power.powerId"
        :spell="spell"
        @cast="emit('cast', spell)"
      />
    </ul>
    <div v-else class="pages blank">
      <div><SpellSigil class="sigil" picture="magic-wand" lit /></div>
      <div>
        <h2>{{ t('spells.empty.title') }}</h2>
        <p>{{ t('spells.empty.text') }}</p>
      </div>
    </div>
  </div>
</template>

<style scoped>
/* The cover, with a gold cap on each corner and a ribbon that hangs from the spine. */
.spell-book {
  position: relative;
  flex: none;
  margin-bottom: var(--s5);
  padding: 9px 9px 18px;
  border-radius: var(--r-md);
  background:
    linear-gradient(135deg, var(--sun) 30px, #0000 0), linear-gradient(225deg, var(--sun) 30px, #0000 0),
    linear-gradient(45deg, var(--sun) 36px, #0000 0), linear-gradient(315deg, var(--sun) 36px, #0000 0),
    var(--berry-deep);
  box-shadow:
    0 6px 0 #6d0f2d,
    0 18px 28px #150a3399;
  color: var(--ink);
  --spine: 22px;
}
.spell-book::after {
  position: absolute;
  bottom: -28px;
  left: calc(var(--spine) + 14px);
  width: 28px;
  height: 46px;
  background: var(--sky);
  clip-path: polygon(0 0, 100% 0, 100% 100%, 50% 76%, 0 100%);
  content: '';
}
.pages {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  border-radius: 6px var(--r-sm) var(--r-sm) 6px;
  background: linear-gradient(90deg, var(--paper-edge), #0000 20px), var(--paper);
  box-shadow:
    0 3px 0 var(--paper-edge),
    0 6px 0 var(--paper-2),
    0 9px 0 var(--paper-edge);
}
.pages > * {
  margin-inline: 20px var(--s3);
  padding-block: var(--s4) var(--s5);
  border-top: 3px dotted var(--paper-edge);
}
.pages > :first-child,
.blank > * {
  border-top: 0;
}
.blank {
  place-items: center;
  text-align: center;
}
.blank > :first-child {
  padding-bottom: 0;
}
.sigil {
  width: clamp(120px, 28vmin, 260px);
}
h2 {
  font-size: clamp(var(--text-xl), 4vw, var(--text-2xl));
}
p {
  margin-top: var(--s2);
  color: var(--ink-soft);
  font: 500 clamp(var(--text-md), 2.4vw, var(--text-lg)) / 1.35 var(--font-body);
}
@media (min-width: 700px) {
  .spell-book {
    padding: 14px 16px 24px;
    --spine: 50%;
  }
  .pages {
    grid-template-columns: repeat(2, minmax(0, 1fr));
    min-height: min(52vh, 440px);
    border-radius: var(--r-sm);
    background:
      linear-gradient(90deg, #0000 calc(50% - 36px), var(--paper-edge) 50%, #0000 calc(50% + 24px)),
      var(--paper);
  }
  .pages > * {
    margin-inline: clamp(26px, 3.4vw, 40px);
    padding-top: var(--s5);
  }
  .pages > :nth-child(2) {
    border-top: 0;
  }
  .blank > :first-child {
    padding-bottom: var(--s5);
  }
}
</style>
