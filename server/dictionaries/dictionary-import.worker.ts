import { parentPort, workerData } from 'node:worker_threads'
import { importError } from './errors.ts'
import { Import, type ImportTask } from './import-task.ts'
import type { WorkerMessage } from './import-thread.ts'

const send = (message: WorkerMessage): void => parentPort?.postMessage(message)

try {
  send({ outcome: await new Import(workerData as ImportTask, (progress) => send({ progress })).run() })
} catch (error) {
  const { refusal, code, message, cause } = importError(error)
  send({ failure: { refusal, code, message, cause } })
}
