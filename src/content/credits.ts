export const LICENCES = {
  MIT: 'https://opensource.org/license/mit',
  ISC: 'https://opensource.org/license/isc-license-txt',
  'BSD-3-Clause': 'https://opensource.org/license/bsd-3-clause',
  'Apache-2.0': 'https://www.apache.org/licenses/LICENSE-2.0',
  'MPL-2.0': 'https://www.mozilla.org/MPL/2.0/',
  'OFL-1.1': 'https://openfontlicense.org/open-font-license-official-text/',
  'CC BY 4.0': 'https://creativecommons.org/licenses/by/4.0/',
}

/** The build writes every licence's whole text to this file. */
export const LICENCES_FILE = 'licences.txt'

export interface Credit {
  name: string
  by: string
  licence: keyof typeof LICENCES
  /** The package that it ships from. */
  from: string
  source?: string
  /** What it is used for, and how it was changed, under `credits.uses` in the locales. */
  use?: string
}

export const ART_CREDITS: readonly Credit[] = [
  {
    name: 'Fluent Emoji',
    by: 'Microsoft',
    licence: 'MIT',
    from: '@iconify-json/fluent-emoji',
    source: 'https://github.com/microsoft/fluentui-emoji',
    use: 'pictures',
  },
  {
    name: 'Adventurer',
    by: 'Lisa Wischofsky',
    licence: 'CC BY 4.0',
    from: '@dicebear/adventurer',
    source: 'https://www.figma.com/community/file/1184595184137881796',
    use: 'faces',
  },
  {
    name: 'Phosphor',
    by: 'Phosphor Icons',
    licence: 'MIT',
    from: '@iconify-json/ph',
    source: 'https://github.com/phosphor-icons/core',
    use: 'icons',
  },
  {
    name: 'Fredoka',
    by: 'The Fredoka Project Authors',
    licence: 'OFL-1.1',
    from: '@fontsource-variable/fredoka',
    source: 'https://github.com/hafontia/Fredoka-One',
    use: 'headings',
  },
  {
    name: 'Lexend',
    by: 'The Lexend Project Authors',
    licence: 'OFL-1.1',
    from: '@fontsource-variable/lexend',
    source: 'https://github.com/googlefonts/lexend',
    use: 'text',
  },
]

/** Every library whose code is in the built app. */
export const CODE_CREDITS: readonly Credit[] = [
  { name: 'Vue', by: 'Yuxi (Evan) You', licence: 'MIT', from: 'vue' },
  { name: 'Vue Router', by: 'Eduardo San Martin Morote', licence: 'MIT', from: 'vue-router' },
  { name: 'Pinia', by: 'Eduardo San Martin Morote', licence: 'MIT', from: 'pinia' },
  { name: 'Vue I18n', by: 'kazuya kawaguchi', licence: 'MIT', from: 'vue-i18n' },
  { name: 'Ionic', by: 'Drifty Co.', licence: 'MIT', from: '@ionic/core' },
  { name: 'Stencil', by: 'Drifty Co.', licence: 'MIT', from: '@stencil/core' },
  { name: 'Yjs', by: 'Kevin Jahns', licence: 'MIT', from: 'yjs' },
  { name: 'y-utility', by: 'Kevin Jahns', licence: 'MIT', from: 'y-utility' },
  { name: 'y-protocols', by: 'Kevin Jahns', licence: 'MIT', from: 'y-protocols' },
  { name: 'lib0', by: 'Kevin Jahns', licence: 'MIT', from: 'lib0' },
  { name: 'Hocuspocus', by: 'Tiptap GmbH', licence: 'MIT', from: '@hocuspocus/provider' },
  { name: 'attempt', by: 'LifeOmic', licence: 'MIT', from: '@lifeomic/attempt' },
  { name: 'QR Code Generator', by: 'Kazuhiko Arase', licence: 'MIT', from: 'qrcode-generator' },
  {
    name: 'ical.js',
    by: 'Philipp Kewisch',
    licence: 'MPL-2.0',
    from: 'ical.js',
    source: 'https://github.com/kewisch/ical.js',
  },
  { name: 'idb', by: 'Jake Archibald', licence: 'ISC', from: 'idb' },
  { name: 'Zod', by: 'Colin McDonnell', licence: 'MIT', from: 'zod' },
  { name: 'noble-hashes', by: 'Paul Miller', licence: 'MIT', from: '@noble/hashes' },
  { name: 'DiceBear', by: 'Florian Körner', licence: 'MIT', from: '@dicebear/core' },
  { name: 'Workbox', by: 'Google LLC', licence: 'MIT', from: 'workbox-core' },
  { name: 'canvas-confetti', by: 'Kiril Vatev', licence: 'ISC', from: 'canvas-confetti' },
  { name: 'ZzFX', by: 'Frank Force', licence: 'MIT', from: 'zzfx' },
  { name: 'Papa Parse', by: 'Matthew Holt', licence: 'MIT', from: 'papaparse' },
  { name: 'read-excel-file', by: 'catamphetamine', licence: 'MIT', from: 'read-excel-file' },
  { name: 'saxen', by: 'Nico Rehwaldt', licence: 'MIT', from: 'saxen' },
  { name: 'fflate', by: 'Arjun Barrett', licence: 'MIT', from: 'fflate' },
  { name: 'rot.js', by: 'Ondrej Zara', licence: 'BSD-3-Clause', from: 'rot-js' },
]
