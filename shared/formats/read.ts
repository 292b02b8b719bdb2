import { fieldsOf } from '../doc/values.ts'
import type { ReadGrid } from './draft.ts'
import { damaged, eachGrid, tooLarge, unknownFormat } from './faults.ts'
import { readIpuz } from './ipuz/read.ts'
import { readJpz } from './jpz/read.ts'
import { readJson } from './json/read.ts'
import { JSON_FORMAT, type JsonGrid } from './json/write.ts'
import { readGameData, readMfj } from './mfj/read.ts'
import { readMotsFlex } from './motsflex.ts'
import { readTextFile } from './text-file.ts'

/** Only our JSON has a snapshot and images. */
export type FoundGrid = ReadGrid & Partial<JsonGrid>

/** For the formats that hold no image, and are not JSON. A full 40 × 40 grid takes under a tenth of it. */
const MAX_TEXT_LENGTH = 5_000_000
/** Parsed JSON takes many times its size when it is made of small values. */
const MAX_JSON_VALUES = 5_000_000

function checkValueCount(json: string): void {
  if (json.length < MAX_JSON_VALUES) return
  const signs = /[,[{]/g
  for (let count = 0; signs.test(json); count++)
    if (count > MAX_JSON_VALUES)
      throw damaged('JSON', `il contient plus de ${MAX_JSON_VALUES / 1e6} millions de valeurs`)
}

function parseJson(json: string): unknown {
  checkValueCount(json)
  try {
    return JSON.parse(json)
  } catch (error) {
    const position = Number(/position (\d+)/.exec(String(error))?.[1] ?? NaN)
    if (position >= json.length || /end of JSON/.test(String(error))) throw damaged('JSON', 'il est coupé avant sa fin')
    const line = json.slice(0, position || 0).split('\n').length
    throw damaged('JSON', `sa syntaxe est incorrecte${position >= 0 ? ` à la ligne ${line}` : ''}`)
  }
}

function readObject(value: unknown): FoundGrid {
  const { cells, puzzle, dimensions, version, grille } = fieldsOf(value)
  if (puzzle || dimensions || /ipuz\.org/.test(typeof version === 'string' ? version : '')) return readIpuz(value)
  if (cells) return readMotsFlex(value)
  if (grille) return readGameData(value)
  throw unknownFormat('Ce fichier JSON ne décrit pas une grille')
}

function readValue(value: unknown): FoundGrid[] {
  const { format, grids } = fieldsOf(value)
  if (format === JSON_FORMAT) return readJson(value)
  return eachGrid(Array.isArray(value) ? value : Array.isArray(grids) ? grids : [value], readObject)
}

/** Reads the grids of a file, whose format is found from its content alone. Throws an `AppError` naming the cause. */
export function readGrids(content: string): FoundGrid[] {
  // Old editors end a file with Ctrl-Z.
  const text = content.endsWith('\x1a') ? content.slice(0, -1) : content
  const trimmed = text.trim()
  const head = trimmed.slice(0, 4096)
  if (/^ipuz\s*\(/.test(head)) return readValue(parseJson(trimmed.slice(head.indexOf('(') + 1).replace(/\);?$/, '')))
  if (head.startsWith('{\\rtf')) throw unknownFormat('Ce fichier est un document RTF, à enregistrer en texte brut')
  if (/^[[{]/.test(head) && !/^\{\s*[a-z]+\s*:/.test(head)) return readValue(parseJson(trimmed))

  if (text.length > MAX_TEXT_LENGTH) throw tooLarge('Ce fichier, qui n’est pas du JSON,', MAX_TEXT_LENGTH)
  if (/^<(!doctype\s+html|html|head|body)\b/i.test(head)) throw unknownFormat('Ce fichier est une page web')
  if (head.startsWith('<')) return readJpz(text)
  if (/\bgamedata\s*=|\bnbcaseslargeur\b/.test(head)) return readMfj(text)
  return readTextFile(text).map((grid) => ({ grid, notes: [] }))
}
