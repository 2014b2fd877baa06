import { type Language, LANGUAGES } from '@/model/languages'
import { fold } from '../../fold'

/** Spellings between commas, in the order of `LANGUAGES`. Case, accents and punctuation don't count. */
type Spellings = [en: string, es: string, de: string, fr: string, pt: string]

export const keyOf = (text: string): string => fold(text).replace(/[^\p{L}\p{N}]/gu, '')

export interface Vocabulary<Meaning> {
  meaningOf(text: string): Meaning | undefined
  languagesOf(text: string): Language[]
  /** The first English spelling, which an export writes. */
  wordFor(meaning: Meaning): string
}

function vocabulary<Meaning extends string>(table: Record<Meaning, Spellings>): Vocabulary<Meaning> {
  const known = new Map<string, { meaning: Meaning; languages: Language[] }>()
  for (const [index, language] of (Object.keys(LANGUAGES) as Language[]).entries()) {
    for (const meaning of Object.keys(table) as Meaning[]) {
      for (const key of table[meaning][index]?.split(', ').map(keyOf).filter(Boolean) ?? []) {
        const entry = known.get(key) ?? { meaning, languages: [] }
        if (entry.meaning === meaning) known.set(key, { meaning, languages: [...entry.languages, language] })
      }
    }
  }
  return {
    meaningOf: (text) => known.get(keyOf(text))?.meaning,
    languagesOf: (text) => known.get(keyOf(text))?.languages ?? [],
    wordFor: (meaning) => table[meaning][0].split(', ')[0] ?? '',
  }
}

const HEADERS = {
  title: [
    'Quest, quests, chore, chores, task, tasks, title, job, jobs, activity, what, to do, quest name, chore name, task name',
    'misión, misiones, tarea, tareas, título, quehacer, quehaceres, actividad',
    'quest, aufgabe, aufgaben, titel, tätigkeit, was',
    'quête, quêtes, tâche, tâches, corvée, corvées, titre, activité',
    'missão, missões, tarefa, tarefas, título, atividade',
  ],
  /** The quest, unless another column is: then it is who does it. */
  name: ['Name, names', 'nombre', 'name', 'nom', 'nome'],
  steps: ['Steps, step, checklist, subtasks', 'pasos', 'schritte', 'étapes', 'passos, etapas'],
  who: [
    'Who, hero, heroes, child, children, kid, kids, person, assignee, assignees, assigned, assigned to, owner',
    'quién, quiénes, héroe, héroes, niño, niños, responsable, persona',
    'wer, held, helden, kind, kinder, zuständig, person',
    'qui, héros, enfant, enfants, responsable, prénom',
    'quem, herói, heróis, criança, crianças, responsável, pessoa',
  ],
  repeats: [
    'Repeats, repeat, frequency, schedule, recurrence, how often, when, day, days, rrule',
    'repetición, se repite, repite, frecuencia, cuándo, día, días',
    'wiederholung, häufigkeit, rhythmus, wie oft, wann, tag, tage',
    'répétition, fréquence, récurrence, quand, jour, jours',
    'repetição, repete, frequência, quando, dia, dias',
  ],
  start: [
    'Start, starts, start date, start day, from, date, due, due date, first day',
    'inicio, fecha, desde, fecha de inicio, empieza',
    'start, beginn, datum, ab, startdatum, fällig',
    'début, date, date de début, échéance',
    'início, data, data de início, desde',
  ],
  end: [
    'End, ends, end date, until, last day',
    'fin, hasta, fecha de fin',
    'ende, bis, enddatum',
    'fin, date de fin',
    'fim, até, data de fim',
  ],
  count: ['Times in all', 'veces en total', 'anzahl insgesamt', 'fois en tout', 'vezes no total'],
  time: ['Time, due time, at, by', 'hora', 'uhrzeit, zeit', 'heure', 'hora, horário'],
  stars: [
    'Stars, star, difficulty',
    'estrellas, dificultad',
    'sterne, schwierigkeit',
    'étoiles, difficulté',
    'estrelas, dificuldade',
  ],
  xp: ['XP, experience', 'experiencia', 'ep, erfahrung', 'expérience', 'experiência'],
  gp: [
    'GP, points, pts, coins, gold, reward',
    'puntos, monedas, oro',
    'punkte, münzen, gold',
    'points, pièces, or',
    'pontos, moedas, ouro',
  ],
  ap: ['AP', 'pa', 'ap', 'pa', 'pa'],
  notes: [
    'Notes, note, description, details, comment, comments',
    'notas, nota, descripción, comentarios',
    'notizen, notiz, beschreibung, bemerkung, bemerkungen',
    'notes, description, remarques, commentaire',
    'notas, observações, descrição',
  ],
  picture: ['Picture', 'imagen', 'bild', 'image', 'imagem, figura'],
  stepPictures: [
    'Step pictures',
    'imágenes de los pasos',
    'schrittbilder',
    'images des étapes',
    'imagens dos passos',
  ],
  minutes: [
    'Step minutes, minutes, mins, duration',
    'minutos, duración',
    'minuten, dauer',
    'minutes, durée',
    'minutos, duração',
  ],
  beast: ['Beast', 'bestia', 'biest, bestie', 'bête, monstre', 'fera, monstro'],
  sharing: ['Sharing', 'reparto', 'aufteilung', 'partage', 'divisão, partilha'],
  part: [
    'Part of the day, part of day, time of day',
    'momento del día',
    'tageszeit',
    'moment de la journée',
    'parte do dia, período',
  ],
  miss: [
    'If missed, miss, if it’s missed',
    'si no se hace',
    'wenn verpasst, wenn sie verpasst wird',
    'si manquée, en cas d’oubli',
    'se falhar, se não for feita',
  ],
  needsApproval: [
    'Needs approval, approval',
    'aprobación',
    'freigabe, bestätigung',
    'validation',
    'aprovação',
  ],
  needsPhoto: ['Needs photo, photo', 'foto', 'foto', 'photo', 'foto'],
  fightMinutes: [
    'Fight minutes',
    'minutos de combate',
    'kampfminuten',
    'minutes de combat',
    'minutos de luta',
  ],
  archived: ['Archived', 'archivada', 'archiviert', 'archivée', 'arquivada'],
  except: ['Skipped days, exdate', 'días omitidos', 'ausnahmen', 'jours exclus', 'dias ignorados'],
  also: ['Extra days, rdate', 'días extra', 'zusatztage', 'jours en plus', 'dias extras'],
} satisfies Record<string, Spellings>

export type Column = Exclude<keyof typeof HEADERS, 'name'>
export const COLUMNS = vocabulary(HEADERS)

export const ANSWERS = vocabulary({
  yes: ['yes, y, x, true, 1', 'sí, verdadero', 'ja, wahr', 'oui, vrai', 'sim, verdadeiro'],
  no: [
    'no, n, false, 0, n/a, none, off, nobody',
    'no, falso, nadie',
    'nein, falsch, frei',
    'non, faux',
    'não, ninguém',
  ],
})

export const GROUPS = vocabulary({
  everyone: [
    'everyone, everybody, all, both, all kids',
    'todos, todas, ambos, los dos',
    'alle, beide',
    'tous, toutes, tout le monde, les deux',
    'todos, todas, ambos',
  ],
  anyone: ['anyone, anybody, whoever', 'cualquiera', 'egal, irgendwer', 'n’importe qui', 'qualquer um'],
})

export const SHARING_WORDS = vocabulary({
  each: ['each', 'cada uno', 'jeder, einzeln', 'chacun', 'cada um'],
  'first-come': [
    'first come',
    'el primero, quien llegue',
    'wer zuerst kommt, wer zuerst',
    'premier arrivé, au plus rapide',
    'quem chegar primeiro, quem chegar',
  ],
  turns: [
    'turns, take turns, rotate',
    'turnos, por turnos',
    'abwechselnd, reihum',
    'à tour de rôle, tour à tour',
    'turnos, à vez, por vez',
  ],
  team: ['team, together', 'equipo, en equipo', 'team', 'équipe', 'equipe, equipa'],
})

export const PART_WORDS = vocabulary({
  morning: ['morning, mornings, am, before school', 'mañana', 'morgen, morgens, vormittag', 'matin', 'manhã'],
  afternoon: ['afternoon, after school', 'tarde', 'nachmittag, nachmittags', 'après-midi', 'tarde'],
  evening: ['evening, night, bedtime', 'noche', 'abend, abends', 'soir', 'noite'],
  any: ['any, any time, all day', 'cualquiera', 'jederzeit', 'toute la journée', 'qualquer'],
})

export const MISS_WORDS = vocabulary({
  lapses: ['lapses, it lapses', 'caduca', 'verfällt, sie verfällt', 'expire, elle expire', 'expira'],
  waits: ['waits, it waits', 'espera', 'wartet, sie wartet', 'attend, elle attend', 'espera'],
})

export const OTHER_WORDS = vocabulary({
  total: [
    'total, totals, sum, subtotal, grand total',
    'total, suma',
    'summe, gesamt',
    'total',
    'total, soma',
  ],
  noon: ['noon, midday', 'mediodía', 'mittag, mittags', 'midi', 'meio-dia'],
})

/** Between two names. */
export const AND_WORDS = 'and|y|und|et|e'
export const OR_WORDS = 'or|o|oder|ou'
