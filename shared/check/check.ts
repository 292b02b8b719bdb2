import { describeCell } from '../grid/describe.ts'
import { positions, type Direction, type Grid, type Position } from '../grid/grid.ts'
import { isStale, layoutOf, takesClues, type Slot } from '../grid/layout.ts'
import { wouldOverflow } from '../print/overflow.ts'
import { containsWord } from '../words/giveaway.ts'
import { isComplete } from '../words/pattern.ts'

/** Each kind of problem with its French heading, in the order in which an author would mend them. */
export const PROBLEM_NAMES = {
  'empty-cell': 'Cases vides',
  'stray-letter': 'Lettres hors de tout mot',
  'unknown-word': 'Mots inconnus',
  'repeated-word': 'Mots répétés',
  'no-clue-cell': 'Mots sans case définition',
  'empty-definition': 'Cases définition inutilisées',
  'no-clue': 'Mots sans définition',
  'stale-clue': 'Définitions d’un autre mot',
  'overflowing-clue': 'Définitions trop longues',
  'clue-has-answer': 'Définitions qui donnent la réponse',
  'no-picture': 'Images manquantes',
} as const
export type ProblemKind = keyof typeof PROBLEM_NAMES

export interface Problem {
  readonly kind: ProblemKind
  /** The cell to go to: the word's first one, when there is a `direction`. */
  readonly at: Position
  readonly direction?: Direction
  /** A French sentence. */
  readonly message: string
}

/** The complete words of two letters or more, once each. */
export function wordsOf(grid: Grid): string[] {
  return [...new Set(layoutOf(grid).slots.map(({ pattern }) => pattern))].filter(
    (word) => word.length > 1 && isComplete(word),
  )
}

function cellProblems(grid: Grid, at: Position): Problem[] {
  const layout = layoutOf(grid)
  const { kind, letter } = grid.cells[at.row][at.col]
  const found: Problem[] = []
  if (kind === 'letter' && !letter) found.push({ kind: 'empty-cell', at, message: 'Case vide.' })
  if (kind === 'letter' && !layout.slotAt(at, 'horizontal') && !layout.slotAt(at, 'vertical')) {
    found.push({
      kind: 'stray-letter',
      at,
      message: `${letter ? `La lettre ${letter}` : 'Cette case'} n’est dans aucun mot.`,
    })
  }
  if (takesClues(grid, at) && layout.slotsCluedIn(at).length === 0) {
    found.push({ kind: 'empty-definition', at, message: 'Case définition vide : aucun mot n’en part.' })
  }
  return found
}

/** What stops a grid from being published, by kind and then in reading order. */
export function checkGrid(grid: Grid, isUnknown: (word: string) => boolean): Problem[] {
  const found = positions(grid).flatMap((at) => cellProblems(grid, at))
  const seen = new Map<string, Slot>()

  for (const slot of layoutOf(grid).slots) {
    const { start: at, direction, pattern: word, clue, place } = slot
    const add = (kind: ProblemKind, message: string): number => found.push({ kind, at, direction, message })
    const whole = word.length > 1 && isComplete(word)
    const first = seen.get(word)
    if (whole && !first) seen.set(word, slot)

    if (whole && isUnknown(word)) add('unknown-word', `${word} est un mot inconnu des dictionnaires.`)
    if (first) add('repeated-word', `${word} est répété : il est déjà ${describeCell(first.start)}.`)
    if (!place) add('no-clue-cell', `${word} n’a pas de case définition.`)
    if (!clue) add('no-clue', `${word} n’a pas de définition.`)
    if (clue && isStale(slot)) add('stale-clue', `La définition de ${word} a été choisie pour « ${clue.spelling} ».`)
    if (clue && place && wouldOverflow(grid, slot, clue.text))
      add('overflowing-clue', `La définition de ${word} est trop longue pour sa case.`)
    if (clue && whole && containsWord(clue.text, word))
      add('clue-has-answer', `La définition de ${word} contient sa réponse.`)
  }
  for (const { row, col, image } of grid.pictures) {
    if (!image) found.push({ kind: 'no-picture', at: { row, col }, message: 'Cet emplacement attend son image.' })
  }
  const order = Object.keys(PROBLEM_NAMES)
  return found.sort((a, b) => order.indexOf(a.kind) - order.indexOf(b.kind))
}
