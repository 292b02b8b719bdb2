import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import * as Y from 'yjs'
import { buildGrid, EMPTY_CELL } from '../../shared/grid/grid.ts'
import { dataOf, editData, type ToolData, type ToolWriter } from '../../shared/toolbox/data.ts'
import { mapArea, type Area } from '../../shared/toolbox/table/area.ts'
import { insertLine, moveArea, pasteCells, removeLines, resize, writeCells } from '../../shared/toolbox/table/edits.ts'
import { fillWithWords } from '../../shared/toolbox/table/grid-words.ts'
import { sheetOf } from '../../shared/toolbox/table/sheet.ts'
import { TABLE_TEXT } from '../../shared/toolbox/table/text.ts'
import { parseTsv, printTsv } from '../../shared/toolbox/table/tsv.ts'
import { asText, plainValue } from '../../shared/toolbox/table/values.ts'

const ORIGIN = { row: 0, col: 0 }
const area = (top: number, left: number, bottom = top, right = left): Area => ({ top, left, bottom, right })

function tableOf(rows: string[][] = []): ToolData {
  const data = dataOf(new Y.Doc(), 't')
  if (rows.length > 0) editData(data, (writer) => writeCells(writer, ORIGIN, rows))
  return data
}

function cells(data: ToolData, read: 'shownAt' | 'inputAt' = 'shownAt'): string[][] {
  const sheet = sheetOf(data)
  return mapArea(area(0, 0, sheet.height - 1, sheet.width - 1), sheet[read])
}

function sync(a: ToolData, b: ToolData): void {
  Y.applyUpdate(a.doc, Y.encodeStateAsUpdate(b.doc))
  Y.applyUpdate(b.doc, Y.encodeStateAsUpdate(a.doc))
}

describe('formulas', () => {
  it.each(
    Object.entries({
      '1+2*3': '7',
      '(1+2)×3÷2−1': '3,5',
      '2^3^2': '64',
      '-2^2': '4',
      '2^-1': '0,5',
      '50%*B1': '1,25',
      '0,1+0.2=0,3': 'VRAI',
      '1e3+.5': '1000,5',
      'a1&" ""B1"" "&B1': '4 "B1" 2,5',
      'C1="été"': 'VRAI',
      'A1<>4': 'FAUX',
      'SOMME(A1:D1; 1,5)': '8',
      'SUM(1,5)': '6',
      'SUM(1,5;1)*1,5': '3,75',
      'ROUND(B1,0)*1,5': '4,5',
      'somme(D1:A1)+SOMME(B:B)+SOMME(B1:B99)': '11,5',
      'MOYENNE(A1:D1)': '3,25',
      'MIN(A1:B1)&MAX($A$1:B$1)': '2,54',
      'NB(A1:D1)&NBVAL(A1:D1)': '23',
      'NB.SI(A1:D1;">3")&COUNTIF(A1:D1,"ÉTÉ")': '11',
      'SI(A1>=4;"oui";1/0)': 'oui',
      'IF(A1>9,1,2)': '2',
      'SIERREUR(1/0;ET(VRAI;OU(0;NON(0))))': 'VRAI',
      'ARRONDI(1,005;2)&" "&ARRONDI(-2,5)&" "&ARRONDI(1250;-2)': '1,01 -3 1300',
      'NBCAR(C1)+D1+Z99': '3',
      'MOD(-1;3)+ABS(-1)+ENT(1,9)+RACINE(4)+PRODUIT(A1:B1)': '16',
      'CONCATÉNER(MAJUSCULE("é");MINUSCULE(C1))': 'Éété',
      '1/D1': '#DIV/0!',
      'MOYENNE(C1:D1)': '#DIV/0!',
      'C1+1': '#VALEUR!',
      'A1:B1': '#VALEUR!',
      '9^999': '#NOMBRE!',
      'constructor(1)': '#NOM?',
      '#REF!+1': '#REF!',
      '1+': '#ERREUR!',
      '(1': '#ERREUR!',
      '"a': '#ERREUR!',
      '1 A1': '#ERREUR!',
      'SI(1)': '#ERREUR!',
      'E1+1': '#CYCLE!',
    }),
  )('=%s gives %s', (formula, shown) => {
    expect(cells(tableOf([['4', '2,5', 'Été', '', `=${formula}`]]))[0][4]).toBe(shown)
  })

  it('keeps a cycle to the cells that lead to it, until it is broken', () => {
    const data = tableOf([['=B1', '=SIERREUR(A1;1)', '=A1+1', '=2']])
    expect(cells(data)).toEqual([['#CYCLE!', '#CYCLE!', '#CYCLE!', '2']])
    editData(data, (writer) => writeCells(writer, ORIGIN, [['=D1']]))
    expect(cells(data)).toEqual([['2', '2', '3', '2']])
  })

  it('follows a chain as long as the largest table', () => {
    const names = [...'ABCDEFGHIJ']
    const rows = Array.from({ length: 2000 }, (_, row) =>
      names.map((_, col) => (col < 9 ? `=${names[col + 1]}${row + 1}+1` : `=A${row + 2}+1`)),
    )
    expect(sheetOf(tableOf(rows)).shownAt(ORIGIN)).toBe('20000')
  })

  it('bounds nesting and text, and never throws', () => {
    expect(cells(tableOf([[`=${'('.repeat(1900)}`, `=${'1+'.repeat(990)}1`]]))).toEqual([['#ERREUR!', '991']])
    const doubling = Array.from({ length: 60 }, (_, row) => [row === 0 ? 'ab' : `=A${row}&A${row}`])
    expect(cells(tableOf(doubling)).at(-1)).toEqual(['#VALEUR!'])
    const unit = fc.constantFrom(...'+-*/^%&<=()";,:.$#[] 1A', 'B1', 'SI(', 'SUM(', 'NB.SI(', '[:x]', '[#0:#0]')
    fc.assert(
      fc.property(fc.string({ unit }), (text) => cells(tableOf([[`=${text}`, '1']]))[0][1] === '1'),
      { seed: 1, numRuns: 400 },
    )
  })
})

describe('edits', () => {
  it('references follow their cells through concurrent edits', () => {
    const [ana, ben] = [
      tableOf([
        ['1', '=SOMME(A1:A3)'],
        ['2', '=A1'],
        ['3', '=A3'],
      ]),
      tableOf(),
    ]
    sync(ana, ben)
    editData(ana, (writer) => {
      insertLine(writer, 'col', 0)
      insertLine(writer, 'row', 1)
    })
    editData(ben, (writer) => {
      writeCells(writer, { row: 1, col: 0 }, [['20', '=A3&$A$2']])
      removeLines(writer, 'row', 2, 2)
    })
    sync(ana, ben)
    expect(cells(ana, 'inputAt')).toEqual([
      ['', '1', '=SOMME(B1:B3)'],
      ['', '', ''],
      ['', '20', '=#REF!&$B$3'],
    ])
    expect(cells(ben)).toEqual([
      ['', '1', '21'],
      ['', '', ''],
      ['', '20', '#REF!'],
    ])
  })

  it('replicas agree, and agree with a fresh reader, after any edits', () => {
    const index = fc.nat(3)
    const edit = fc.tuple(fc.nat(4), index, index, fc.constantFrom('1', '=A1+1', '=SOMME(B2:C3)', '=D4', '', 'x'))
    const run = (data: ToolData, [kind, row, col, input]: [number, number, number, string]): void => {
      const edits: ((writer: ToolWriter) => unknown)[] = [
        (writer) => writeCells(writer, { row, col }, [[input]]),
        (writer) => insertLine(writer, row % 2 ? 'row' : 'col', col),
        (writer) => removeLines(writer, row % 2 ? 'row' : 'col', col, col),
        (writer) => moveArea(writer, area(0, 0, 1, 1), { row, col }),
        (writer) => resize(writer, row + 1, col + 1),
      ]
      editData(data, edits[kind])
      cells(data)
    }
    fc.assert(
      fc.property(fc.array(fc.tuple(edit, edit, fc.boolean())), (steps) => {
        const [ana, ben, fresh] = [
          tableOf([
            ['1', '=A1'],
            ['=B1', '2'],
          ]),
          tableOf(),
          tableOf(),
        ]
        sync(ana, ben)
        for (const [hers, his, online] of steps) {
          run(ana, hers)
          run(ben, his)
          if (online) sync(ana, ben)
        }
        sync(ana, ben)
        sync(ana, fresh)
        expect([cells(ana), cells(ben)]).toEqual([cells(fresh), cells(fresh)])
      }),
      { seed: 2, numRuns: 60 },
    )
  })

  it('growing does not bring back what shrinking deleted; undoing does', () => {
    const data = tableOf([
      ['a', 'b'],
      ['c', 'd'],
    ])
    editData(data, (writer) => resize(writer, 1, 1))?.()
    expect(cells(data)).toEqual([
      ['a', 'b'],
      ['c', 'd'],
    ])
    editData(data, (writer) => resize(writer, 1, 1))
    editData(data, (writer) => resize(writer, 2, 2))
    expect(cells(data)).toEqual([
      ['a', ''],
      ['', ''],
    ])
  })

  it('a moved block takes along the references to it; a pasted one shifts its own', () => {
    const data = tableOf([
      ['1', '=SOMME(A1:A2)'],
      ['=A1*2', '=$A$1+A2'],
    ])
    editData(data, (writer) => moveArea(writer, area(0, 0, 1, 0), { row: 1, col: 0 }))
    expect(cells(data, 'inputAt')).toEqual([
      ['', '=SOMME(A2:A3)'],
      ['1', '=$A$2+A3'],
      ['=A2*2', ''],
    ])
    editData(data, (writer) => pasteCells(writer, area(0, 1, 2, 1), [['=$A$2+A1']], area(1, 1)))
    expect(cells(data, 'inputAt').map((row) => row[1])).toEqual(['=$A$2+#REF!', '=$A$2+A1', '=$A$2+A2'])
  })

  it('refuses what passes a limit, and writes nothing', () => {
    const data = tableOf([['a']])
    expect(() => editData(data, (writer) => resize(writer, 1000, 21))).toThrow(/20\s000 cellules/)
    expect(() => editData(data, (writer) => writeCells(writer, ORIGIN, [['b', 'c'.repeat(2001)]]))).toThrow('B1')
    expect(() => editData(data, (writer) => moveArea(writer, area(0, 0), { row: 0, col: 52 }))).toThrow('52 colonnes')
    expect(cells(data)).toEqual([['a']])
  })

  it('lists the words of a grid, and a clue stays text', () => {
    const grid = buildGrid(4, 2, ({ row, col }) => {
      if (row === 0 || col === 0) return { ...EMPTY_CELL, kind: 'definition' }
      const clue = col === 1 ? { text: '=1+1', spelling: 'été' } : null
      return { ...EMPTY_CELL, letter: ' ETE'[col], clues: { ...EMPTY_CELL.clues, horizontal: clue } }
    })
    const data = tableOf([['a'], ['b']])
    editData(data, (writer) => fillWithWords(writer, grid))
    expect(cells(data)).toEqual([['été', '=1+1', '3', 'horizontal', 'L2 C2', '']])
  })
})

describe('text', () => {
  const text = fc.string({ unit: fc.constantFrom(...'=+-@\'" \t\n;,1a', 'A1') })
  const read = (source: string): (readonly string[])[] => parseTsv(source, 99).map((record) => record.cells)

  it('reads what spreadsheets copy', () => {
    expect(read('a\t"b\r\n""c"""\r\n"Salut" dit-il\t\r\n"x\r\n')).toEqual([
      ['a', 'b\n"c"'],
      ['"Salut" dit-il', ''],
      ['"x'],
    ])
  })

  it('never prints a formula, and leaves numbers alone', () => {
    expect(printTsv([['=A1', '-2,5', '-2+3', '@x', ' +x', 'a;=1']])).toBe(`'=A1\t-2,5\t'-2+3\t'@x\t' +x\t"a;=1"`)
    fc.assert(
      fc.property(text, (each) => (plainValue(asText(each)) ?? '') === each),
      { seed: 3, numRuns: 400 },
    )
  })

  it('round-trips headers, size and formulas', () => {
    const rows = fc
      .integer({ min: 1, max: 3 })
      .chain((width) =>
        fc.array(fc.array(text, { minLength: width, maxLength: width }), { minLength: 1, maxLength: 4 }),
      )
    fc.assert(
      fc.property(rows, (inputs) => {
        const [from, to] = [tableOf(inputs), tableOf([['x', 'y']])]
        const printed = TABLE_TEXT.print(from)
        fc.pre(printed !== '')
        for (const cell of read(printed).flat()) expect(/^\s*[=@]|^\s*[+-].*[a=]/.test(cell)).toBe(false)
        editData(to, TABLE_TEXT.parse(printed))
        expect([cells(to, 'inputAt'), cells(to)]).toEqual([cells(from, 'inputAt'), cells(from)])
      }),
      { seed: 4, numRuns: 200 },
    )
    const data = tableOf()
    editData(data, TABLE_TEXT.parse(TABLE_TEXT.example))
    expect(cells(data).at(-1)).toEqual(['Total', '17', '100'])
    expect(TABLE_TEXT.print(data)).toBe(TABLE_TEXT.example.replaceAll('=', "'="))
  })

  it.each([
    ['a\n"b\nb"\nc\td', 'Ligne 4 : il y a 2 cellules'],
    ['a\n"b', 'Ligne 2 : un guillemet'],
    [`a\n${'b'.repeat(2001)}`, 'Ligne 2 : une cellule dépasse'],
    ['\t'.repeat(52), 'Ligne 1 : un tableau tient en 52 colonnes'],
    ['a\n'.repeat(3000), 'Ligne 2002 : un tableau tient en 2'],
  ])('names the line of bad import %#', (source, message) => {
    expect(() => TABLE_TEXT.parse(source)).toThrow(new RegExp(message.replaceAll(' ', '\\s')))
  })
})
