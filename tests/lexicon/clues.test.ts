import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { checkClue, checkClueLines, CLUE_FILE_HEADER, parseClueLines } from '../../server/lexicon/clue-rules.ts'
import { builtInLexicon } from '../../server/lexicon/lexicon.ts'

const lexicon = builtInLexicon()
const folder = new URL('../../server/lexicon/data/clues/', import.meta.url)
const files = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.txt')) : []

describe('clue rules', () => {
  it.each([
    ['aimées', 'Chéries'],
    ['maisons', 'Logis'],
    ['osa', 'Tenta'],
    ['or', 'Métal fort précieux'],
    ['car', 'Il suit la carte'],
    ['été', 'Saison chaude'],
    ['soleil', 'Brille'],
    ['Io', 'Quelle vache !'],
  ])('accepts %s: %s', (spelling, clue) => {
    expect(checkClue(lexicon, spelling, clue)).toEqual([])
  })

  it.each([
    ['xqzw', 'Rien', 'not in the lexicon'],
    ['chat', 'Petit félin domestique qui ronronne', 'longer'],
    ['chat', 'matou', 'capital'],
    ['chat', 'Petit félin.', 'full stop'],
    ['or', 'Lingot d’or', 'root'],
    ['chanteur', 'Il chante', 'root'],
    ['yeux', 'Un œil et l’autre', 'root'],
    ['table', 'Mot de cinq lettres', 'template'],
    ['ira', 'Forme du verbe partir', 'template'],
    ['aimées', 'Adorés', 'agree'],
    ['maisons', 'Habitation', 'agree'],
    ['osa', 'Tentait', 'agree'],
    ['oser', 'Tenta', 'agree'],
  ])('refuses %s: %s', (spelling, clue, reason) => {
    expect(checkClue(lexicon, spelling, clue)).toEqual([expect.stringContaining(reason)])
  })

  it('numbers repeated and malformed lines', () => {
    const faults = checkClueLines(lexicon, parseClueLines('# Title\nchat: Matou\n\nchat: Matou\nchien\n'))
    expect(faults.map(({ line }) => line)).toEqual([4, 5])
  })
})

it.for(files)('%s is labelled and follows the rules', { timeout: 30_000 }, (name) => {
  const text = readFileSync(new URL(name, folder), 'utf8')
  expect(text.startsWith(CLUE_FILE_HEADER)).toBe(true)
  expect(checkClueLines(lexicon, parseClueLines(text))).toEqual([])
})
