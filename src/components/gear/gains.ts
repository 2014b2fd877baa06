import { useI18n } from 'vue-i18n'

/** "+30 HP, +15 MP", leaving out what is 0. */
export function useGainWords(): (gain: { hp: number; mp: number }) => string {
  const { t } = useI18n()
  return (gain) =>
    (['hp', 'mp'] as const)
      .filter((kind) => gain[kind] > 0)
      .map((kind) => t('play.gain', { amount: t(`amounts.${kind}`, { n: gain[kind] }) }))
      .join(', ')
}
