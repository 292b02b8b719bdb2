import { parentPort, workerData } from 'node:worker_threads'
import { importError } from './errors.ts'
import { runImport, type ImportTask } from './import-task.ts'
import type { WorkerMessage } from './import-thread.ts'

const send = (message: WorkerMessage): void => parentPort?.postMessage(message)

try {
  send({ outcome: await runImport(workerData as ImportTask, (progress) => send({ progress })) })
} catch (error) {
  const { refusal, code, message, cause } = importError(error)
  send({ failure: { refusal, code, message, cause } })
}
