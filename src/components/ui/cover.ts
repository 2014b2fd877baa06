import type { InjectionKey, Ref } from 'vue'

/** True while the PIN pad hides the page. Sheets live outside their page, so they must hide themselves. */
export const IS_COVERED: InjectionKey<Readonly<Ref<boolean>>> = Symbol('is covered')
