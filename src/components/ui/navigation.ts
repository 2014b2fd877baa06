import { useIonRouter } from '@ionic/vue'
import { goBack } from './backGesture'

export interface Navigation {
  /** One step further in; the back gesture returns here. */
  open(path: string): void
  /** In place of this page, as between tabs or when a fight ends. */
  swap(path: string): void
  /** To the page before, or to `fallback` when this one was opened by its address. */
  back(fallback: string): void
}

export function useNavigation(): Navigation {
  const router = useIonRouter()
  // Not `root`: Ionic then forgets the pages behind, and one reached by going back covers the next.
  const swap = (path: string): void => router.navigate(path, 'none', 'replace')
  return {
    open: (path) => router.push(path),
    swap,
    back: (fallback) => (router.canGoBack() ? goBack(() => router.back()) : swap(fallback)),
  }
}
