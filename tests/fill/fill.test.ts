import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { fill, prove } from '../../shared/fill/fill.ts'
import { describeFaults } from '../../shared/fill/messages.ts'
import type { FillResult } from '../../shared/fill/types.ts'
import { WordIndex } from '../../shared/fill/word-index.ts'
import { findWord, wordListOf, type WordEntry } from '../../shared/fill/word-list.ts'
import { across, blank, down, indexOf, LAYOUT, lexiconIndex, wordsOf } from './support.ts'

function rowsOf(result: FillResult): string[] {
  if (result.status !== 'filled') throw new Error(JSON.stringify(result))
  return result.rows
}

const ONE_SLOT = ['....', '####']
const TWO_SLOTS = ['....', '####', '....']

describe('fill', () => {
  it('fills a layout with distinct lemmas, the same way for a seed and another way for another', () => {
    const index = lexiconIndex()
    const [first, again, other] = [1, 1, 2].map((seed) => rowsOf(fill(index, LAYOUT, { seed })))
    const words = wordsOf(first)
    expect(blank(first)).toEqual(LAYOUT)
    expect(words.filter((word) => findWord(index.list, word) < 0)).toEqual([])
    expect(new Set(words.map((word) => index.list.families[findWord(index.list, word)])).size).toBe(words.length)
    expect(again).toEqual(first)
    expect(wordsOf(other).filter((word) => words.includes(word)).length).toBeLessThan(words.length / 3)
  })

  it('accepts typed words that are unknown or repeated, and fills a lone cell', () => {
    const rows = ['XXXX', '####', 'XXXX', '####', 'C...', '####', '#.##']
    expect(rowsOf(fill(indexOf('CHAT'), rows))).toEqual(rows.with(4, 'CHAT').with(6, '#A##'))
  })

  it('keeps out the other forms of a typed word', () => {
    const index = indexOf('AIME:90:1 AIMA:90:1 CHAT:10')
    expect(rowsOf(fill(index, ['AIME', '####', '....']))[2]).toBe('CHAT')
  })

  it.each([
    [{}, 'CHAT'],
    [{ banned: ['chât'] }, 'LOUP'],
    [{ cluedOnly: true }, 'OURS'],
    [{ preferred: ['Zébu'], cluedOnly: true, minScore: 99 }, 'ZEBU'],
  ])('obeys %j', (filters, word) => {
    expect(rowsOf(fill(indexOf('CHAT:95 LOUP:60 OURS:20*'), ONE_SLOT, filters))[0]).toBe(word)
  })

  it.each([
    ['no-word', ['Z...', '####'], {}],
    ['no-word', ONE_SLOT, { minScore: 60 }],
    ['too-long', ['.....', '#####'], {}],
    ['repeated', ['....', '####', 'CHAT'], {}],
  ])('says %s for %j', (reason, rows, filters) => {
    const faults = [{ ...across(0, 0), pattern: rows[0], reason }]
    expect(fill(indexOf('CHAT'), rows, filters)).toEqual({ status: 'impossible', faults })
  })

  it('names both slots that need one word or one lemma', () => {
    for (const words of ['CHAT', 'AIME:50:1 AIMA:50:1']) {
      const faults = [{ reason: 'repeated' }, { reason: 'repeated' }]
      expect(fill(indexOf(words), TWO_SLOTS)).toMatchObject({ status: 'impossible', faults })
    }
  })

  it('names the slots in conflict, and no others', () => {
    const result = fill(indexOf('CHAT RIZ OR'), ['....', '.###', '.#..'])
    expect(result.status === 'impossible' && describeFaults(result.faults)).toMatch(
      /^Aucun choix de mots ne remplit à la fois l’emplacement \w+ de . cases \(ligne 1, colonne 1\) et l’emplacement \w+ de . cases \(ligne 1, colonne 1\)\.$/,
    )
  })

  it('tells a stop from a proof', () => {
    const open = Array<string>(9).fill('.........')
    let polls = 0
    expect(fill(lexiconIndex(), open, { shouldStop: () => ++polls > 20 })).toEqual({ status: 'stopped' })
    expect(fill(lexiconIndex(), open, { maxFailures: 10 })).toEqual({ status: 'stopped' })
  })

  it('fills an area alone, with a word that leaves its crossings possible', () => {
    const index = indexOf('CHAT:99 LOUP:10 LIT')
    const rows = ['....#', '.####', '.####', '#####', '.....']
    expect(rowsOf(fill(index, rows, { area: [{ row: 0, col: 2 }] }))).toEqual(rows.with(0, 'LOUP#'))
  })

  it('agrees with an exhaustive search on small grids', () => {
    const word = fc.string({ unit: fc.constantFrom('A', 'B', 'C'), minLength: 2, maxLength: 3 })
    const entry = fc.record({ word, score: fc.integer({ min: 1, max: 100 }), family: fc.option(fc.nat(12)) })
    const row = fc.string({ unit: fc.constantFrom(...'......##A'), minLength: 3, maxLength: 3 })
    const entries = fc.uniqueArray(entry, { selector: ({ word }) => word, minLength: 8, maxLength: 30, size: 'max' })

    function isValid(list: WordEntry[], before: string[], after: string[]): boolean {
      const patterns = wordsOf(before)
      const found = wordsOf(after).map((text) => list.find(({ word }) => word === text))
      const keys = found.map((match) => match?.family ?? match?.word)
      return found.every(
        (match, i) => !patterns[i].includes('.') || (match && keys.filter((key) => key === keys[i]).length === 1),
      )
    }
    function isSolvable(list: WordEntry[], before: string[], text = before.join('/')): boolean {
      if (!text.includes('.')) return isValid(list, before, text.split('/'))
      return [...'ABC'].some((letter) => isSolvable(list, before, text.replace('.', letter)))
    }

    fc.assert(
      fc.property(entries, fc.tuple(row, row, row), fc.nat(), (list, rows, seed) => {
        const result = fill(new WordIndex(wordListOf(list)), rows, { seed })
        if (result.status === 'filled') expect(isValid(list, rows, result.rows)).toBe(true)
        else expect([result.status, isSolvable(list, rows)]).toEqual(['impossible', false])
        if (result.status === 'impossible') expect(result.faults).not.toEqual([])
      }),
      { seed: 1, numRuns: 120 },
    )
  })
})

describe('prove', () => {
  const index = indexOf('CHAT LOUP LIT OR')
  const rows = ['....', '.###', '.###']

  it('fills the rest of the grid', () => {
    expect(prove(index, rows, across(0, 0), 'LOUP')).toBe('proven')
    expect(prove(index, rows, across(0, 0), 'CHAT')).toBe('dead')
    expect(prove(index, rows, down(0, 0), 'OR')).toBe('dead')
  })

  it('checks the crossing words that it completes, and repeats', () => {
    expect(prove(index, ['....', 'I###', 'T###'], across(0, 0), 'CHAT')).toBe('dead')
    expect(prove(index, ['....', '####', 'CHAT'], across(0, 0), 'CHAT')).toBe('dead')
  })
})
