import { workerData } from 'node:worker_threads'
import { WriteRing } from './write-ring.ts'

new WriteRing(workerData as SharedArrayBuffer).serve()
