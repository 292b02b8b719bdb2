import byWidth from './clue-font-widths.json' with { type: 'json' }

const WIDTHS = new Map(
  Object.entries(byWidth).flatMap(([width, characters]) => [...characters].map((each) => [each, Number(width) / 1000])),
)

/** Another font draws what ours lacks; an emoji is the widest that can be. */
const UNKNOWN_WIDTH = 1.3

/** The width of a text in the clue font, without kerning or ligatures, as a multiple of the font size. */
export function textWidth(text: string): number {
  let width = 0
  for (const character of text)
    width +=
      WIDTHS.get(character) ?? (/[\p{M}\p{Cf}]/u.test(character) ? 0 : /\s/.test(character) ? 0.25 : UNKNOWN_WIDTH)
  return width
}
