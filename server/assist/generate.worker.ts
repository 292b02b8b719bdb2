import { answerJob } from '../threads.ts'
import { makeWholeGrid } from './whole-grid.ts'

await answerJob(makeWholeGrid)
