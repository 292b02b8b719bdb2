import { builtinNamed, compare, COMPARISONS, joined, single, type Argument } from './functions.ts'
import { linkOf, STORED_REFERENCE, type Link } from './references.ts'
import { BY_ZERO, Fault, LOST, OUT_OF_RANGE, toNumber, type Value } from './values.ts'

const MAX_DEPTH = 64

/** Gives the cells of one of the formula's links, by its rank. */
type Read = (link: number) => Argument
type Term = (read: Read) => Argument

export interface Formula {
  /** All that it reads. */
  readonly links: readonly Link[]
  run(read: Read): Value
}

const TOKEN = new RegExp(
  String.raw`\s*("(?:[^"]|"")*"|${STORED_REFERENCE}|(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?|\p{L}[\p{L}\d.]*|#REF!|<>|[<>]=|\S)`,
  'iuy',
)
const DECIMAL_COMMA = /\s*(\d+,\d+(?:e[+-]?\d+)?)/iy
const SIGNS: Readonly<Record<string, string>> = { '×': '*', '÷': '/', '−': '-', '≠': '<>', '≤': '<=', '≥': '>=' }
const TRUTHS = new Map(Object.entries({ VRAI: true, TRUE: true, FAUX: false, FALSE: false }))

/** `1,5` is a number, except in a function with an English name, in a formula with no semicolon. */
function tokensOf(source: string): string[] {
  const hasSemicolon = source.replace(/"[^"]*"/g, '').includes(';')
  const tokens: string[] = []
  const commaSeparates: boolean[] = []
  for (let at = 1; ;) {
    DECIMAL_COMMA.lastIndex = TOKEN.lastIndex = at
    const found = (commaSeparates.at(-1) ? null : DECIMAL_COMMA.exec(source)) ?? TOKEN.exec(source)
    if (!found) return tokens
    at += found[0].length
    const token = found[1]
    if (token === '(') {
      const name = tokens.at(-1) ?? ''
      commaSeparates.push(!hasSemicolon && /^\p{L}/u.test(name) && builtinNamed(name)?.english === true)
    } else if (token === ')') commaSeparates.pop()
    tokens.push(token === ',' ? ';' : token.length === 1 ? (SIGNS[token] ?? token) : token)
  }
}

const finite = (value: Value): Value => (typeof value === 'number' && !Number.isFinite(value) ? OUT_OF_RANGE : value)

type Operator = (a: Value, b: Value) => Value

function arithmetic(apply: (a: number, b: number) => Value): Operator {
  return (a, b) => {
    const x = toNumber(a)
    const y = toNumber(b)
    return x instanceof Fault ? x : y instanceof Fault ? y : finite(apply(x, y))
  }
}

const times = arithmetic((a, b) => a * b)
const over = arithmetic((a, b) => (b === 0 ? BY_ZERO : a / b))

/** From the loosest to the tightest. A sign binds tighter still, as in a spreadsheet: -2^2 is 4. */
const LEVELS: readonly ReadonlyMap<string, Operator>[] = [
  new Map(
    [...COMPARISONS].map(([sign, holds]) => [
      sign,
      (a, b) => (a instanceof Fault ? a : b instanceof Fault ? b : holds(compare(a, b))),
    ]),
  ),
  new Map([['&', (a, b) => joined([a, b])]]),
  new Map(Object.entries({ '+': arithmetic((a, b) => a + b), '-': arithmetic((a, b) => a - b) })),
  new Map(Object.entries({ '*': times, '/': over })),
  new Map([['^', arithmetic((a, b) => a ** b)]]),
]

const malformed = (cause: string): Fault => new Fault('#ERREUR!', cause)

/** Turns tokens into closures, by recursive descent. Throws a `Fault`. */
class Parser {
  readonly links: Link[] = []
  #at = 0
  #depth = 0

  constructor(readonly tokens: readonly string[]) {}

  whole(): Term {
    const term = this.#level(0)
    if (this.#at < this.tokens.length) throw this.#unexpected()
    return term
  }

  #take(token: string): boolean {
    if (this.tokens[this.#at] !== token) return false
    this.#at++
    return true
  }

  #unexpected(): Fault {
    const token = this.tokens.at(this.#at)
    if (token === undefined) return malformed('La formule est incomplète.')
    if (token === '"') return malformed('Un guillemet n’est pas refermé.')
    return malformed(
      token.length > 1 && token.startsWith('[')
        ? 'Il manque un opérateur avant une référence.'
        : `« ${token.slice(0, 30)} » n’est pas attendu à cet endroit.`,
    )
  }

  #close(): void {
    if (this.#take(')')) return
    throw this.#at < this.tokens.length ? this.#unexpected() : malformed('Il manque une parenthèse fermante.')
  }

  #level(level: number): Term {
    if (level === LEVELS.length) return this.#signed()
    let term = this.#level(level + 1)
    for (;;) {
      const operator = LEVELS[level].get(this.tokens[this.#at])
      if (!operator) return term
      this.#at++
      const [left, right] = [term, this.#level(level + 1)]
      term = (read) => operator(single(left(read)), single(right(read)))
    }
  }

  #signed(): Term {
    if (++this.#depth > MAX_DEPTH) throw malformed(`La formule dépasse ${MAX_DEPTH} niveaux d’imbrication.`)
    const negated = this.#take('-')
    const term = negated || this.#take('+') ? this.#signed() : this.#operand()
    let divisor = negated ? -1 : 1
    while (this.#take('%')) divisor *= 100
    this.#depth--
    return divisor === 1 ? term : (read) => over(single(term(read)), divisor)
  }

  #operand(): Term {
    const token = this.tokens.at(this.#at) ?? ''
    if (!/^(?:[\p{L}\d(]|[["#.].)/su.test(token)) throw this.#unexpected()
    this.#at++
    if (token === '(') {
      const term = this.#level(0)
      this.#close()
      return term
    }
    if (token.startsWith('[')) {
      const rank = this.links.push(linkOf(token)) - 1
      return (read) => read(rank)
    }
    if (/^\p{L}/u.test(token)) return this.#named(token)
    const value = token.startsWith('#')
      ? LOST
      : token.startsWith('"')
        ? token.slice(1, -1).replaceAll('""', '"')
        : finite(Number(token.replace(',', '.')))
    return () => value
  }

  #named(name: string): Term {
    const truth = TRUTHS.get(name.toUpperCase())
    if (truth !== undefined) {
      if (this.#take('(')) this.#close()
      return () => truth
    }
    const builtin = builtinNamed(name)
    if (!builtin || !this.#take('('))
      throw new Fault('#NOM?', `« ${name.slice(0, 30)} » n’est ni une cellule ni l’appel d’une fonction connue.`)
    const args: Term[] = []
    if (this.tokens[this.#at] !== ')')
      do args.push(this.#level(0))
      while (this.#take(';'))
    this.#close()
    if (args.length < builtin.min || args.length > builtin.max) {
      const problem = args.length < builtin.min ? 'n’a pas assez' : 'a trop'
      throw malformed(`${name.toUpperCase()} ${problem} d’arguments. Ils se séparent par un point-virgule.`)
    }
    return (read) => finite(builtin.run(args.map((arg) => arg(read))))
  }
}

/** Takes a formula in its stored form. One that cannot be read gives its fault as its result. */
export function compile(stored: string): Formula {
  const parser = new Parser(tokensOf(stored))
  try {
    const term = parser.whole()
    return { links: parser.links, run: (read) => single(term(read)) ?? 0 }
  } catch (fault) {
    if (!(fault instanceof Fault)) throw fault
    return { links: [], run: () => fault }
  }
}
