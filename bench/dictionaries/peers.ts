import { once } from 'node:events'
import { get, type IncomingMessage } from 'node:http'
import { createInterface } from 'node:readline'
import { Level } from 'level'
import { fold } from '../../shared/words/fold.ts'

async function open(url: string): Promise<IncomingMessage> {
  return (await once(get(url), 'response'))[0]
}

/** The least that any reader of lines does. */
export async function countNewlines(url: string): Promise<number> {
  let lines = 0
  for await (const chunk of (await open(url)) as AsyncIterable<Buffer>) {
    for (let at = chunk.indexOf(10); at >= 0; at = chunk.indexOf(10, at + 1)) lines++
  }
  return lines
}

/** The obvious importer: `readline`, and a LevelDB key for each entry, in unsynced batches. */
export async function readlineIntoLevel(url: string, folder: string): Promise<void> {
  const db = new Level(folder)
  await db.open()
  let batch: { type: 'put'; key: string; value: string }[] = []
  let number = 0
  for await (const line of createInterface({ input: await open(url), crlfDelay: Infinity })) {
    const colon = line.indexOf(':')
    batch.push({ type: 'put', key: `${fold(line.slice(0, colon))}\0${number++}`, value: line })
    if (batch.length < 10_000) continue
    await db.batch(batch)
    batch = []
  }
  await db.batch(batch)
  await db.close()
}
