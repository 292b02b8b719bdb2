import { workerData } from 'node:worker_threads'
import { WriteRing } from './write-ring.ts'

await new WriteRing(workerData as SharedArrayBuffer).serve()
