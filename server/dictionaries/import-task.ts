import { createHash } from 'node:crypto'
import { closeSync, openSync, readSync, rmSync, statSync } from 'node:fs'
import type { Detected, SkippedLine } from '../../shared/api/dictionaries.ts'
import { DiskBudget } from './disk.ts'
import { fileTooLarge } from './errors.ts'
import { Download, Restart, type Validator } from './fetch/download.ts'
import { IndexBuilder, type IndexCounts } from './index/builder.ts'
import type { Limits } from './limits.ts'
import { Reading } from './read/reading.ts'
import type { Chunks } from './read/unpack.ts'

/** The version of a remote file: by what its server says, or else by its content. */
export interface Version {
  readonly validator?: Validator
  readonly digest?: string
}

export interface ImportTask {
  /** An uploaded `file` is deleted once read. */
  readonly from:
    { readonly file: string } | { readonly url: string; readonly allowPrivate: boolean; readonly known?: Version }
  /** Exists, and receives the index. */
  readonly folder: string
  readonly limits: Limits
  /** What is left of the quota. */
  readonly allowance: number
}

export interface Report {
  readonly bytes: number
  readonly entries: number
  readonly skipped: number
  readonly skippedLines: readonly SkippedLine[]
  readonly detected?: Detected
}

export interface Progress extends Report {
  readonly phase: 'queued' | 'uploading' | 'reading' | 'indexing'
  readonly total?: number
  readonly speed?: number
  readonly secondsLeft?: number
}

export interface Summary extends Report, IndexCounts {
  readonly duplicates: number
}

export type Outcome = { readonly version: Version } & ({ readonly summary: Summary } | { readonly unchanged: true })

const REPORT_MS = 100

/** Speed and time left for work that began `ms` ago. */
export function pace(done: number, total: number | undefined, ms: number): Pick<Progress, 'speed' | 'secondsLeft'> {
  if (done === 0 || ms <= 0) return {}
  const speed = (done / ms) * 1000
  return {
    speed: Math.round(speed),
    secondsLeft: total === undefined ? undefined : Math.ceil(Math.max(0, total - done) / speed),
  }
}

/** Reads a file or a URL into an index. It blocks its thread for long stretches: run it in a worker. */
export async function runImport(task: ImportTask, onProgress: (progress: Progress) => void): Promise<Outcome> {
  const { from, folder, limits } = task
  const known = 'url' in from ? from.known : undefined
  const source =
    'url' in from
      ? await Download.open(
          new URL(from.url),
          { allowPrivate: from.allowPrivate, stallMs: limits.stallMs },
          known?.validator,
        )
      : uploadedFile(from.file)
  if (!source) return { unchanged: true, version: known ?? {} }

  const disk = new DiskBudget(folder, task.allowance, limits.reserveBytes)
  const builder = new IndexBuilder(folder, disk)
  let reportedAt = -Infinity
  const report = (progress: () => Progress): void => {
    if (performance.now() - reportedAt < REPORT_MS) return
    reportedAt = performance.now()
    onProgress(progress())
  }

  async function readAll(input: Pick<Download, 'chunks' | 'total' | 'validator'>): Promise<[Report, Version]> {
    if ((input.total ?? 0) > limits.fileBytes) throw fileTooLarge(limits.fileBytes)
    const reading = new Reading(builder, limits)
    const hash = 'url' in from && (!input.validator || known?.digest) ? createHash('sha256') : null
    const began = performance.now()
    let bytes = 0
    const soFar = (): Report => {
      const { skipped, skippedLines } = reading.entries
      return { bytes, entries: builder.added, skipped, skippedLines, detected: reading.detected }
    }
    const progress = (): Progress => ({
      ...soFar(),
      phase: 'reading',
      total: input.total,
      ...pace(bytes, input.total, performance.now() - began),
    })
    async function* counted(): Chunks {
      for await (const chunk of input.chunks()) {
        bytes += chunk.length
        if (bytes > limits.fileBytes) throw fileTooLarge(limits.fileBytes)
        hash?.update(chunk)
        yield chunk
        report(progress)
      }
    }
    // While the server sends nothing, the figures still have to catch up.
    const timer = setInterval(() => report(progress), 2 * REPORT_MS)
    try {
      await reading.read(counted())
      return [soFar(), { validator: input.validator ?? undefined, digest: hash?.digest('hex') }]
    } catch (error) {
      onProgress(progress())
      if (!(error instanceof Restart)) throw error
      builder.clear()
    } finally {
      clearInterval(timer)
    }
    return readAll(input)
  }

  const [read, version] = await readAll(source).finally(() => source.close())
  if (version.digest && version.digest === known?.digest) {
    builder.clear()
    return { unchanged: true, version }
  }
  if ('file' in from) disk.refund(read.bytes)
  const began = performance.now()
  const counts = await builder.finish((done) =>
    report(() => ({
      ...read,
      phase: 'indexing',
      total: read.bytes,
      secondsLeft: pace(done, 1, performance.now() - began).secondsLeft,
    })),
  )
  return { version, summary: { ...read, ...counts, duplicates: read.entries - counts.entries } }
}

function uploadedFile(path: string): Pick<Download, 'chunks' | 'total' | 'validator' | 'close'> {
  const fd = openSync(path, 'r')
  return {
    total: statSync(path).size,
    validator: null,
    async *chunks() {
      for (;;) {
        const chunk = Buffer.allocUnsafe(64 << 10)
        const size = readSync(fd, chunk)
        if (size === 0) return
        yield chunk.subarray(0, size)
      }
    },
    close() {
      closeSync(fd)
      rmSync(path)
    },
  }
}
