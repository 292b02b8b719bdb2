import { answerJob } from '../threads.ts'
import { documentsOf } from './documents.ts'

await answerJob(documentsOf)
