const MAX_NAME_LENGTH = 60

/** A name that every system accepts for a file, made from a grid's title. */
export function fileName(title: string, extension: string): string {
  const words = title.normalize('NFC').replace(/[\p{C}\s"*/:<>?\\|%;]+/gu, ' ')
  const name = [...words.replace(/^[ .-]+/, '')]
    .slice(0, MAX_NAME_LENGTH)
    .join('')
    .replace(/[ .]+$/, '')
  const isDevice = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i.test(name)
  return `${isDevice ? `grille ${name}` : name || 'grille'}.${extension}`
}
