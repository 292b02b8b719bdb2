export type Font = 'clue' | 'letter' | 'title'

/** Each font's package in `@fontsource`, its weight, and what to use where embedded fonts are ignored. */
export const FONTS = {
  clue: { source: 'roboto-condensed', weight: 500, fallback: "'Roboto Condensed','Arial Narrow',sans-serif" },
  letter: { source: 'inter', weight: 500, fallback: 'Inter,Arial,sans-serif' },
  title: { source: 'fraunces', weight: 600, fallback: 'Fraunces,Georgia,serif' },
} as const satisfies Record<Font, object>

/** One font file. */
export interface Face {
  readonly font: Font
  readonly subset: 'latin' | 'latin-ext'
  /** Its file's name without the extension, and its family in CSS. */
  readonly name: string
}

/** A character is taken from the first face of its font that has it. */
export const FACES: readonly Face[] = (['clue', 'letter', 'title'] as const).flatMap((font) =>
  (['latin', 'latin-ext'] as const).map((subset) => ({
    font,
    subset,
    name: `${FONTS[font].source}-${subset}-${FONTS[font].weight}-normal`,
  })),
)

/** A font's families in CSS. What it lacks comes from the clue font. */
export function familiesOf(font: Font): string {
  const faces = new Set([font, 'clue'].flatMap((each) => FACES.filter((face) => face.font === each)))
  return [...[...faces].map(({ name }) => `'${name}'`), FONTS[font].fallback].join(',')
}
