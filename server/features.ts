import { clueFeature } from './clues/feature.ts'
import { arrangeSources } from './clues/sources.ts'
import type { Feature } from './context.ts'
import { dictionaryFeature } from './dictionaries/feature.ts'

export const features: readonly Feature[] = [dictionaryFeature(arrangeSources), clueFeature]
