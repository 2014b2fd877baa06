import type { RouteRecordRaw } from 'vue-router'

export const GM_MONEY_ROUTES: RouteRecordRaw[] = []
