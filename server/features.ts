import { assistFeature } from './assist/feature.ts'
import { checkFeature } from './check/feature.ts'
import { remarkFeature } from './check/remarks.ts'
import { clueFeature } from './clues/feature.ts'
import { arrangeSources } from './clues/sources.ts'
import type { Feature } from './context.ts'
import { dicoFeature } from './dico/feature.ts'
import { dictionaryFeature } from './dictionaries/feature.ts'
import { exchangeFeature } from './exchange/feature.ts'
import { historyFeature } from './history/feature.ts'
import { imageFeature } from './images/feature.ts'
import { libraryFeature } from './library/feature.ts'
import { printFeature } from './print/feature.ts'
import { solveFeature } from './solve/feature.ts'

export const features: readonly Feature[] = [
  dictionaryFeature(arrangeSources),
  clueFeature,
  assistFeature,
  libraryFeature(),
  historyFeature,
  imageFeature,
  checkFeature,
  remarkFeature,
  printFeature,
  exchangeFeature,
  solveFeature,
  dicoFeature,
]
