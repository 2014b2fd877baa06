import type { RouteRecordRaw } from 'vue-router'

export const COMPENDIUM_ROUTES: RouteRecordRaw[] = []
