import type { RouteRecordRaw } from 'vue-router'

export const GM_POWER_ROUTES: RouteRecordRaw[] = []
