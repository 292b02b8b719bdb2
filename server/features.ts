import type { Feature } from './context.ts'
import { dictionaryFeature } from './dictionaries/feature.ts'

export const features: readonly Feature[] = [dictionaryFeature()]
