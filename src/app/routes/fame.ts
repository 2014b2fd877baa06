import type { RouteRecordRaw } from 'vue-router'

export const FAME_ROUTES: RouteRecordRaw[] = []
