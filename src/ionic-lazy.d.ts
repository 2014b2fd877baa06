/**
 * `@ionic/vue` is one module, so whatever any page takes from it lands in the first load. The query
 * makes the bundler treat it as a second module, shaken apart and fetched with the pages that use it.
 */
declare module '@ionic/vue?lazy' {
  export { IonContent, IonModal } from '@ionic/vue'
}
