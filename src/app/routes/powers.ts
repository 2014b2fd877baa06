import type { RouteRecordRaw } from 'vue-router'

export const POWER_ROUTES: RouteRecordRaw[] = []
