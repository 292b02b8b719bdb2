import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { WorkingFolder } from '../working-folder.ts'
import { DATA_FILE, FORMAT_VERSION, MANIFEST_FILE, PARTITIONS, hashWord, partitionOf, type Manifest } from './format.ts'
import { Grouper } from './grouper.ts'
import { Output } from './output.ts'
import { CLUE_LENGTH, HEADER, SCORE, SPELLING_LENGTH } from './record.ts'
import { Shelves } from './shelves.ts'
import { Spill } from './spill.ts'
import { WordWriter } from './word-writer.ts'

const PARTITION_BYTES = 12 << 20

export interface IndexCounts {
  /** Clues, and words that have none. */
  readonly entries: number
  readonly words: number
  readonly clues: number
  /** On disk. */
  readonly size: number
}

/** Builds an index in memory that does not depend on the number of entries. */
export class IndexBuilder {
  /** Records by partition. */
  readonly spill: Spill
  /** Entries given so far, repeats included. */
  added = 0

  constructor(
    private readonly folder: WorkingFolder,
    private readonly partitionBytes = PARTITION_BYTES,
  ) {
    this.spill = new Spill(folder, PARTITIONS)
  }

  /** `word` is `spelling` folded, and the three texts are within the format's limits. An empty clue or a score of 0 is none. */
  add(word: string, spelling: string, clue: string, score: number): void {
    const { bytes, view } = this.spill
    const hash = hashWord(word)
    const at = this.spill.reserve(partitionOf(hash), HEADER + Buffer.byteLength(spelling) + Buffer.byteLength(clue))
    const spellingAt = at + HEADER
    const spellingLength = bytes.write(spelling, spellingAt)
    const clueLength = clue ? bytes.write(clue, spellingAt + spellingLength) : 0
    view.setInt32(at, hash, true)
    view.setUint16(at + CLUE_LENGTH, clueLength, true)
    bytes[at + SPELLING_LENGTH] = spellingLength
    bytes[at + SCORE] = score
    this.spill.commit(partitionOf(hash), spellingAt + spellingLength + clueLength)
    this.added++
  }

  /** Forgets every entry. */
  clear(): void {
    this.spill.clear()
    this.added = 0
  }

  /** Returns once the index is on disk. `onProgress` is given the part done, from 0 to 1. */
  finish(onProgress: (done: number) => void = () => {}): IndexCounts {
    const spills = [this.spill]
    const createSpill = (buckets: number): Spill => {
      const spill = new Spill(this.folder, buckets)
      spills.push(spill)
      return spill
    }
    const out = new Output(this.folder, DATA_FILE)
    const shelves = new Shelves(out, createSpill)
    const writer = new WordWriter(out, shelves)
    const grouper = new Grouper(Buffer.allocUnsafeSlow(this.partitionBytes), writer, createSpill)
    const tables = Array.from({ length: PARTITIONS }, (_, partition) => {
      onProgress(partition / PARTITIONS)
      grouper.write(this.spill, partition)
      return writer.writeTable()
    })
    const shelved = shelves.write(this.spill)
    const manifest: Manifest = { version: FORMAT_VERSION, bytes: out.position, tables, shelves: shelved }
    for (const spill of spills) spill.clear()
    out.close()
    const json = JSON.stringify(manifest)
    writeFileSync(join(this.folder.path, MANIFEST_FILE), json, { flush: true })
    return { entries: writer.entries, words: writer.words, clues: writer.clues, size: out.position + json.length }
  }
}
