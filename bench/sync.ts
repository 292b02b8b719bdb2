// The sync server beside @y/websocket-server with y-leveldb, and Hocuspocus with SQLite. Needs Linux and a build.
// npx tsx bench/sync.ts [load] [idle] [opening]: all three by default.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { Load, type Shape } from './sync/load.ts'
import { measureOpening } from './sync/opening.ts'
import { flechette, hocuspocus, installPeers, reference, start, type Contender } from './sync/servers.ts'

const WARM_UP_SECONDS = 4
const MEASURED_SECONDS = 8
const SECONDS = WARM_UP_SECONDS + MEASURED_SECONDS
const ONE_ROOM: Shape = { rooms: 1, authors: 50 }
const MANY_ROOMS: Shape = { rooms: 200, authors: 5 }

const scratch = mkdtempSync(join(tmpdir(), 'flechette-bench-'))
process.on('exit', () => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 }))
const newFolder = (): string => mkdtempSync(join(scratch, 'data-'))
const round = (number: number, digits = 0): number => Number(number.toFixed(digits))

async function measureLoad(contender: Contender, shape: Shape): Promise<Record<string, number>> {
  const data = newFolder()
  const server = await start(contender, data)
  const load = new Load(shape)
  await load.connect(contender, server, SECONDS + 2)
  load.start()
  await delay(WARM_UP_SECONDS * 1000)
  const [cpuBefore, relayedBefore] = [server.cpuMs(), load.relayed]
  load.latencies = []
  await delay(MEASURED_SECONDS * 1000)
  const [cpu, edits, peak] = [server.cpuMs() - cpuBefore, load.relayed - relayedBefore, server.megabytes('VmHWM')]
  await server.kill()
  load.stop()

  const restarted = await start(contender, data)
  const lost = await load.countLost(restarted)
  await restarted.kill()
  const latencies = Float64Array.from(load.latencies).sort()
  const percentile = (share: number): number => round(latencies[Math.floor(share * latencies.length)], 1)
  return {
    'edits/s': round(edits / MEASURED_SECONDS),
    'p50 ms': percentile(0.5),
    'p99 ms': percentile(0.99),
    'CPU ms/edit': round(cpu / edits, 3),
    'peak MB': round(peak),
    seen: load.relayed,
    'lost to kill -9': lost,
  }
}

async function compareLoads(): Promise<void> {
  for (const shape of [ONE_ROOM, MANY_ROOMS]) {
    const rows: Record<string, Record<string, number>> = {}
    for (const contender of [flechette, reference, hocuspocus])
      rows[contender.label] = await measureLoad(contender, shape)
    console.log(`\n${shape.rooms} × ${shape.authors} authors`)
    console.table(rows)
    for (const { label } of [reference, hocuspocus]) {
      console.log(
        `CPU per edit: ${round(rows[flechette.label]['CPU ms/edit'] / rows[label]['CPU ms/edit'], 2)} × ${label}`,
      )
    }
  }
}

async function measureIdle(): Promise<void> {
  const server = await start(flechette, newFolder(), { FLECHETTE_IDLE_MS: '2000' })
  const fresh = server.megabytes()
  const load = new Load(MANY_ROOMS)
  await load.connect(flechette, server, SECONDS)
  load.start()
  await delay(SECONDS * 1000)
  const busy = server.megabytes()
  load.stop()
  await delay(12_000)
  console.log('\nResident MB, with rooms unloaded after 2 s')
  console.table({
    Fléchette: { fresh: round(fresh), '1,000 clients': round(busy), '12 s after': round(server.megabytes()) },
  })
  await server.kill()
}

async function compareOpenings(): Promise<void> {
  const rows: Record<string, Record<string, number>> = {}
  for (const edits of [10_000, 100_000]) {
    const { ms, megabytes, yjsMs } = await measureOpening(edits, newFolder())
    rows[`${edits} edits`] = { ms: round(ms), 'added MB': round(megabytes, 1), 'Yjs alone, warm, ms': round(yjsMs) }
  }
  console.log('\nOpening a grid')
  console.table(rows)
}

const PARTS = { load: compareLoads, idle: measureIdle, opening: compareOpenings }
const asked = process.argv.slice(2)
installPeers()
for (const [name, run] of Object.entries(PARTS)) if (asked.length === 0 || asked.includes(name)) await run()
