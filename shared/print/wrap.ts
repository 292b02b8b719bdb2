import french from 'hyphen/fr/index.js'
import { textWidth } from './metrics.ts'

/** What a break after a piece costs: nothing at a space, most in the middle of a syllable. */
const COST = { space: 0, newline: 0, dash: 0.3, syllable: 2, anywhere: 20 } as const
type Joint = keyof typeof COST

/** A run of text that no line break cuts. */
export interface Piece {
  readonly text: string
  readonly width: number
  readonly joint: Joint
}

export interface Line {
  readonly text: string
  /** What the break after it stands for: a space, a line feed, a cut word (`-` is then drawn) or nothing. */
  readonly end: ' ' | '\n' | '-' | ''
}

const SPACE = textWidth(' ')
const DASH = textWidth('-')
const SOFT_HYPHEN = '\u00ad'

/** Two letters at least stay before a cut, and three after: no line starts with a mute `-le` or `-re`. */
function syllables(word: string): string[] {
  const cut = word.replace(/\p{L}{5,}/gu, (letters) => {
    const parts = french.hyphenateSync(letters, { hyphenChar: SOFT_HYPHEN }).split(SOFT_HYPHEN)
    let before = 0
    return parts
      .map((part) => ((before += part.length) >= 2 && letters.length - before >= 3 ? part + SOFT_HYPHEN : part))
      .join('')
  })
  return cut.split(SOFT_HYPHEN)
}

/** Cuts a text wherever a line may end. A piece wider than `widest` is cut between its characters. */
export function piecesOf(text: string, widest: number): Piece[] {
  const pieces: Piece[] = []
  const add = (part: string, joint: Joint): void => {
    const characters = textWidth(part) + DASH > widest ? [...part] : [part]
    for (const [i, each] of characters.entries()) {
      pieces.push({ text: each, width: textWidth(each), joint: i < characters.length - 1 ? 'anywhere' : joint })
    }
  }

  for (const paragraph of text.split(/[\r\n]+/)) {
    // French sets these signs off with a space, which must not end a line.
    const words = paragraph
      .replace(/[ \t]+/g, ' ')
      .trim()
      .split(/(?<!«) (?![!?:;»])/)
      .filter(Boolean)
    for (const [w, word] of words.entries()) {
      const parts = word.split(/(?<=\p{L}[-/])(?=\p{L})/u)
      for (const [p, part] of parts.entries()) {
        const last: Joint = p < parts.length - 1 ? 'dash' : w < words.length - 1 ? 'space' : 'newline'
        syllables(part).forEach((syllable, s, all) => add(syllable, s < all.length - 1 ? 'syllable' : last))
      }
    }
  }
  return pieces
}

/** Calls `visit` for each piece that can end a line starting at `from`, with that line's width. */
function lineEnds(
  pieces: readonly Piece[],
  from: number,
  width: number,
  visit: (to: number, used: number) => void,
): void {
  let used = 0
  for (let to = from; to < pieces.length; to++) {
    const { joint } = pieces[to]
    used += pieces[to].width
    if (used > width) return
    const drawn = used + (joint === 'syllable' ? DASH : 0)
    if (drawn <= width) visit(to, drawn)
    if (joint === 'newline') return
    if (joint === 'space') used += SPACE
  }
}

export interface Wrapping {
  readonly lines: readonly Line[]
  /** How many words are cut. */
  readonly cuts: number
}

function lineOf(pieces: readonly Piece[], from: number, to: number): Line {
  const text = pieces
    .slice(from, to + 1)
    .map((piece, i) => (piece.joint === 'space' && from + i < to ? `${piece.text} ` : piece.text))
    .join('')
  const ends = { space: ' ', newline: '\n', syllable: '-', dash: '', anywhere: '' } as const
  return { text, end: to === pieces.length - 1 ? '' : ends[pieces[to].joint] }
}

/** The best wrapping in at most `maxLines`: few cuts, few lines, and even ones. Null if there is none. */
export function wrap(pieces: readonly Piece[], width: number, maxLines: number): Wrapping | null {
  interface Path {
    readonly cost: number
    readonly ends: readonly number[]
  }
  let best: Path | undefined = pieces.length === 0 ? { cost: 0, ends: [] } : undefined
  let paths = new Map<number, Path>([[0, { cost: 0, ends: [] }]])
  for (let count = 0; count < maxLines && paths.size > 0; count++) {
    const longer = new Map<number, Path>()
    for (const [from, path] of paths) {
      lineEnds(pieces, from, width, (to, used) => {
        const cost = path.cost + COST[pieces[to].joint] + 0.5 + (1 - used / width) ** 2
        if (cost < (longer.get(to + 1)?.cost ?? Infinity)) longer.set(to + 1, { cost, ends: [...path.ends, to] })
      })
    }
    const whole = longer.get(pieces.length)
    if (whole && whole.cost < (best?.cost ?? Infinity)) best = whole
    paths = longer
  }
  if (!best) return null
  const { ends } = best
  return {
    lines: ends.map((to, i) => lineOf(pieces, i === 0 ? 0 : ends[i - 1] + 1, to)),
    cuts: ends.filter((to) => COST[pieces[to].joint] >= COST.syllable).length,
  }
}

/** As much as can be on each line, with no limit on their number. */
export function wrapGreedily(pieces: readonly Piece[], width: number): Line[] {
  const lines: Line[] = []
  for (let from = 0; from < pieces.length;) {
    let last = from
    lineEnds(pieces, from, width, (to) => (last = to))
    lines.push(lineOf(pieces, from, last))
    from = last + 1
  }
  return lines
}
