<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import QuestTile from '@/components/gm/parts/QuestTile.vue'
import type { GoalProgress } from '@/services/town/bank'

defineProps<{ goal: GoalProgress }>()

const { t, n } = useI18n()
</script>

<template>
  <div class="goal" data-testid="goal">
    <QuestTile :picture="goal.picture" />
    <div class="words">
      <b class="typed">{{ goal.title }}</b>
      <span class="bar"><i :style="{ width: `${(100 * goal.saved) / goal.gp}%` }" /></span>
      <span class="soft">
        {{
          t(`gmBank.goal.${goal.saved < goal.gp ? 'progress' : 'reached'}`, {
            saved: n(goal.saved),
            gp: n(goal.gp),
          })
        }}
      </span>
    </div>
  </div>
</template>

<style scoped>
.goal {
  display: flex;
  align-items: center;
  gap: var(--s3);
}
.words {
  display: grid;
  flex: 1;
  gap: 2px;
}
b {
  font-weight: 500;
}
.bar,
.bar i {
  display: block;
  height: 8px;
  border-radius: 4px;
  background: var(--line);
}
.bar i {
  background: var(--good);
}
</style>
