import { fold } from '../../words/fold.ts'
import { BY_ZERO, Fault, numberIn, tidy, toNumber, toText, type Value } from './values.ts'

/** Keeps a chain of `A1&A1` from filling the memory. */
const MAX_TEXT_LENGTH = 10_000
const TOO_LONG = new Fault('#VALEUR!', 'Le texte obtenu dépasse 10 000 caractères.')

/** An argument: the cells of a reference, or a value. */
export type Argument = Value | readonly Value[]

export interface Builtin {
  readonly min: number
  readonly max: number
  run(args: readonly Argument[]): Value
}

const isCells = (arg: Argument): arg is readonly Value[] => Array.isArray(arg)
const cellsOf = (arg: Argument): readonly Value[] => (isCells(arg) ? arg : [arg])
const NOT_ONE = new Fault('#VALEUR!', 'Une plage est utilisée là où il faut une seule valeur.')

export function single(arg: Argument): Value {
  return !isCells(arg) ? arg : arg.length > 1 ? NOT_ONE : (arg[0] ?? null)
}

export function joined(values: readonly Value[]): Value {
  let text = ''
  for (const value of values) {
    if (value instanceof Fault) return value
    if ((text += toText(value)).length > MAX_TEXT_LENGTH) return TOO_LONG
  }
  return text
}

const collator = new Intl.Collator('fr', { sensitivity: 'accent' })

/** Numbers come before texts, whose case does not count. An empty cell is 0 or the empty text, as needed. */
export function compare(a: Value, b: Value): number {
  const [x, y] = [a ?? (typeof b === 'string' ? '' : 0), b ?? (typeof a === 'string' ? '' : 0)]
  if (typeof x === 'string' && typeof y === 'string') return collator.compare(x, y)
  if (typeof x === 'string' || typeof y === 'string') return typeof x === 'string' ? 1 : -1
  return tidy(Number(x)) - tidy(Number(y))
}

export const COMPARISONS: ReadonlyMap<string, (order: number) => boolean> = new Map([
  ['=', (order: number) => order === 0],
  ['<>', (order) => order !== 0],
  ['<', (order) => order < 0],
  ['<=', (order) => order <= 0],
  ['>', (order) => order > 0],
  ['>=', (order) => order >= 0],
])

/** Over any number of arguments. In cells, what is not a number is passed over. */
function ofNumbers(reduce: (numbers: number[]) => Value): Builtin {
  const run = (args: readonly Argument[]): Value => {
    const numbers: number[] = []
    for (const arg of args)
      for (const value of isCells(arg) ? arg : [toNumber(arg)]) {
        if (typeof value === 'number') numbers.push(value)
        else if (value instanceof Fault) return value
      }
    return reduce(numbers)
  }
  return { min: 1, max: Infinity, run }
}

function ofEach<Kind>(read: (value: Value) => Kind | Fault) {
  return (min: number, max: number, apply: (...args: Kind[]) => Value): Builtin => ({
    min,
    max,
    run(args) {
      const values = args.map((arg) => read(single(arg)))
      return values.find((value): value is Fault => value instanceof Fault) ?? apply(...(values as Kind[]))
    },
  })
}
const numeric = ofEach<number>(toNumber)
const textual = ofEach<string>((value) => (value instanceof Fault ? value : toText(value)))

function ofCells(run: (values: Value[]) => Value): Builtin {
  return { min: 1, max: Infinity, run: (args) => run(args.flatMap(cellsOf)) }
}

function logical(run: (truths: boolean[]) => boolean): Builtin {
  return ofCells(
    (values) =>
      values.find((value) => value instanceof Fault) ??
      run(values.filter((value) => value !== null && typeof value !== 'string').map(Boolean)),
  )
}

const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + each, 0)

/** Halves go away from zero, as in a spreadsheet. */
function round(number: number, digits = 0): number {
  const scale = 10 ** Math.max(-100, Math.min(100, Math.trunc(digits)))
  return tidy((Math.sign(number) * Math.round(tidy(Math.abs(number) * scale))) / scale)
}

function choose([test, yes, no = false]: readonly Argument[]): Value {
  const truth = toNumber(single(test))
  return truth instanceof Fault ? truth : single(truth ? yes : no)
}

/** The criterion is a value, or a text such as `>5`. */
function countIf([cells, criterion]: readonly Argument[]): Value {
  const wanted = single(criterion)
  if (wanted instanceof Fault) return wanted
  const [, sign = '=', text = ''] = /^(<>|[<>]=?|=)?(.*)$/s.exec(toText(wanted)) ?? []
  const target = typeof wanted === 'string' ? (numberIn(text) ?? text) : (wanted ?? '')
  const holds = COMPARISONS.get(sign)
  return cellsOf(cells).filter((value) =>
    typeof (value ?? '') === typeof target ? holds?.(compare(value, target)) : sign === '<>',
  ).length
}

const extreme = (pick: (a: number, b: number) => number): Builtin =>
  ofNumbers((numbers) => numbers.reduce((best, each) => pick(best, each), numbers[0] ?? 0))

const BUILTINS: readonly (readonly [french: string, english: string, Builtin])[] = [
  ['SOMME', 'SUM', ofNumbers(sum)],
  ['MOYENNE', 'AVERAGE', ofNumbers((numbers) => (numbers.length > 0 ? sum(numbers) / numbers.length : BY_ZERO))],
  ['MIN', 'MIN', extreme(Math.min)],
  ['MAX', 'MAX', extreme(Math.max)],
  ['PRODUIT', 'PRODUCT', ofNumbers((numbers) => numbers.reduce((all, each) => all * each, Math.sign(numbers.length)))],
  ['NB', 'COUNT', ofCells((values) => values.filter((value) => typeof value === 'number').length)],
  ['NBVAL', 'COUNTA', ofCells((values) => values.filter((value) => value !== null).length)],
  ['NB.SI', 'COUNTIF', { min: 2, max: 2, run: countIf }],
  ['SI', 'IF', { min: 2, max: 3, run: choose }],
  ['SIERREUR', 'IFERROR', { min: 2, max: 2, run: ([a, b]) => single(single(a) instanceof Fault ? b : a) }],
  ['ET', 'AND', logical((truths) => truths.every(Boolean))],
  ['OU', 'OR', logical((truths) => truths.some(Boolean))],
  ['NON', 'NOT', numeric(1, 1, (truth) => !truth)],
  ['ARRONDI', 'ROUND', numeric(1, 2, round)],
  ['ENT', 'INT', numeric(1, 1, (number) => Math.floor(tidy(number)))],
  ['ABS', 'ABS', numeric(1, 1, Math.abs)],
  ['RACINE', 'SQRT', numeric(1, 1, Math.sqrt)],
  ['MOD', 'MOD', numeric(2, 2, (a, b) => (b === 0 ? BY_ZERO : a - b * Math.floor(a / b)))],
  ['NBCAR', 'LEN', textual(1, 1, (text) => [...text.normalize()].length)],
  ['MAJUSCULE', 'UPPER', textual(1, 1, (text) => text.toUpperCase())],
  ['MINUSCULE', 'LOWER', textual(1, 1, (text) => text.toLowerCase())],
  ['CONCATENER', 'CONCATENATE', ofCells(joined)],
  ['CONCAT', 'CONCAT', ofCells(joined)],
]

type Named = Builtin & { readonly english: boolean }

const BY_NAME = new Map<string, Named>(
  BUILTINS.flatMap(([french, english, builtin]) => [
    [fold(english), { ...builtin, english: true }] as const,
    [fold(french), { ...builtin, english: false }] as const,
  ]),
)

/** Case and accents do not count. `english` is false for a name that both languages use. */
export function builtinNamed(name: string): Named | undefined {
  return /\d/.test(name) ? undefined : BY_NAME.get(fold(name))
}
