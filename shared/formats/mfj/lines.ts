import { piecesOf } from '../../print/wrap.ts'

const LINE_LENGTH = 10
/** At the end of a line: the word goes on. */
const SOFT_BREAK = '–'

export function joinLines(lines: readonly string[]): string {
  const written = lines.filter((line) => line !== '')
  return written
    .map((line, i) => {
      if (i === written.length - 1 || /[-\n]$/.test(line)) return line
      return line.endsWith(SOFT_BREAK) ? line.slice(0, -1) : `${line} `
    })
    .join('')
}

/** The first line of a text that is too long for one, and what is left. */
function cut(signs: readonly string[]): [line: string, rest: readonly string[]] {
  const upTo = (end: number): string => signs.slice(0, end).join('')
  for (let end = Math.min(LINE_LENGTH, signs.length - 1); end > 1; end--) {
    if (signs[end - 1] === '-' && signs[end] !== ' ') return [upTo(end), signs.slice(end)]
    // After a dash, a line's end would not stand for a space.
    const endsWord = signs[end] === ' ' && !/[-–«]/.test(signs[end - 1]) && /[^!?:;»]/.test(signs[end + 1] ?? '')
    if (endsWord) return [upTo(end), signs.slice(end + 1)]
  }
  const [before = '', word = ''] = /^(\P{L}*(?:\p{L}\P{L})?)(\p{L}*)/u.exec(upTo(4 * LINE_LENGTH))?.slice(1) ?? []
  let length = [...before].length
  const syllableEnds = piecesOf(word, Infinity).map(({ text }) => (length += [...text].length))
  const end = syllableEnds.slice(0, -1).findLast((each) => each < LINE_LENGTH) ?? LINE_LENGTH - 1
  return [upTo(end) + SOFT_BREAK, signs.slice(end)]
}

/** Display lines, from which `joinLines` gives the very text back. */
export function splitLines(text: string): string[] {
  return text.split(/(?<=\n)/).flatMap((paragraph) => {
    const lines: string[] = []
    const ending = paragraph.endsWith('\n') ? '\n' : ''
    let signs: readonly string[] = [...paragraph.slice(0, paragraph.length - ending.length)]
    while (signs.length > LINE_LENGTH) {
      const [line, rest] = cut(signs)
      lines.push(line)
      signs = rest
    }
    return [...lines, signs.join('') + ending]
  })
}
