// Key press to paint in a 1,000-item list and in a 200 × 20 table of formulas, each beside a bare page that only
// draws as much; and typing in the grid with the toolbox open, beside the same grid without. Needs a build.
import type { Page } from '@playwright/test'
import { ITEMS, linkList } from '../shared/toolbox/checklist.ts'
import { editData } from '../shared/toolbox/data.ts'
import { addTool, DEFAULT_SPACE, shellOf } from '../shared/toolbox/shell.ts'
import { columnName, mapArea } from '../shared/toolbox/table/area.ts'
import { writeCells } from '../shared/toolbox/table/edits.ts'
import { editRemotely, summary, timeKeys, withBrowser } from './browser.ts'

const ROUNDS = Number(process.argv[2] ?? 5)
const EDITS_PER_ROUND = 15
const GAP_MS = 70

const names = Array.from({ length: 1000 }, (_, rank) => `MOT${columnName(rank)}`)
// The first cell reads the last, which depends on all the others: any edit of B1 works out the whole table again.
const formulas = mapArea({ top: 0, left: 0, bottom: 199, right: 19 }, ({ row, col }) => {
  if (row === 0 && col < 2) return col === 0 ? '=T200' : '1'
  if (col === 0) return `=ARRONDI(MOYENNE(B${row}:T${row});2)`
  return `=${columnName(col - 1)}${row + 1}+1`
})

interface Subject {
  readonly page: Page
  /** Puts the focus where the edits go. */
  start(): Promise<void>
  /** The keys of one edit. The last is timed. */
  keys(edit: number): string[]
}

/** Rounds alternate between the two, so that both meet the same load. The first is a warm-up. */
async function compare(title: string, subjects: Record<string, Subject>): Promise<void> {
  const runs = []
  for (const [name, subject] of Object.entries(subjects)) {
    const session = await subject.page.context().newCDPSession(subject.page)
    await session.send('Performance.enable', { timeDomain: 'threadTicks' })
    const cpu = async (): Promise<number> => {
      const { metrics } = await session.send('Performance.getMetrics')
      return 1000 * (metrics.find((metric) => metric.name === 'TaskDuration')?.value ?? NaN)
    }
    runs.push({
      ...subject,
      name,
      cpu,
      read: await timeKeys(subject.page),
      times: [] as number[],
      work: [] as number[],
    })
  }
  for (let round = 0; round <= ROUNDS; round++)
    for (const { page, start, keys, cpu, read, times, work } of runs) {
      await start()
      for (let edit = 0; edit < EDITS_PER_ROUND; edit++) {
        let before = 0
        for (const key of keys(round * EDITS_PER_ROUND + edit)) {
          before = await cpu()
          await page.keyboard.press(key)
          await page.waitForTimeout(GAP_MS)
        }
        await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))))
        const [spent, time] = [(await cpu()) - before, (await read()).at(-1)]
        if (round === 0 || time === undefined) continue
        times.push(time)
        work.push(spent)
      }
    }
  const [ours, peer] = runs.map(({ times, work }) => ({ ...summary(times), cpu: summary(work).median }))
  console.log(`\n${title}`)
  console.table({ [runs[0].name]: ours, [runs[1].name]: peer })
  console.log(`Ratios: median ${(ours.median / peer.median).toFixed(2)}, p95 ${(ours.p95 / peer.p95).toFixed(2)}`)
}

await withBrowser(async (server, newPage) => {
  async function openGrid(): Promise<Page> {
    const key = await server.createGrid({ width: 20, height: 20 })
    await editRemotely(server, key, (doc) =>
      editData(shellOf(doc), (writer) => {
        const list = addTool(writer, 'checklist', DEFAULT_SPACE)
        ITEMS.add(
          writer.in(list),
          names.map((name) => ({ name })),
        )
        linkList(writer, list)
        writeCells(writer.in(addTool(writer, 'table', DEFAULT_SPACE)), { row: 0, col: 0 }, formulas)
      }),
    )
    const page = await newPage()
    await page.goto(`${server.url}/g/${key}`)
    await page.locator('[data-sync=saved]').waitFor()
    return page
  }

  const [page, closed, bare] = [await openGrid(), await openGrid(), await newPage()]
  await page.getByRole('tab', { name: 'Outils' }).click()
  await bare.setContent(`
    <style>ul { height: 400px; overflow: auto } li { content-visibility: auto; contain-intrinsic-size: 20px }</style>
    <ul>${names.map((name) => `<li><input type="checkbox"> ${name}</li>`).join('')}</ul>
    <table tabindex="0">${`<tr>${'<td>1</td>'.repeat(4)}</tr>`.repeat(14)}</table>
    <script>
      let n = 0
      document.querySelector('table').onkeydown = () => { for (const cell of document.querySelectorAll('td')) cell.textContent = n++ % 9 }
    </script>`)
  console.log('Milliseconds from key press to paint, and of CPU on the main thread. Two frames are 33.3 ms.')

  const ticking = (on: Page): Subject => ({
    page: on,
    start: () => on.locator('li input[type=checkbox]').first().focus(),
    keys: () => ['Space'],
  })
  await compare('Ticking an item of 1,000', { list: ticking(page), 'bare page': ticking(bare) })

  const redrawing: Subject = { page: bare, start: () => bare.locator('table').focus(), keys: () => ['Enter'] }
  const total = page.locator('[data-cell=A1]')
  const first = await total.textContent()
  await compare('An edit that changes all 4,000 cells', {
    table: {
      page,
      start: () => page.locator('[data-cell=B2]').click(),
      keys: (edit) => ['ArrowUp', String(2 + (edit % 8)), 'Enter'],
    },
    'bare page': redrawing,
  })
  const last = await total.textContent()
  if (last === first || last?.includes('#')) throw new Error(`The table was not worked out again: ${first}, ${last}`)

  await compare('Inserting a row among the 4,000, and taking it back', {
    table: {
      page,
      async start() {
        await page.getByRole('button', { name: 'Actions du tableau' }).click()
        await page.getByRole('menuitem', { name: 'ligne au-dessus' }).click()
        await page.locator('[data-cell=B2]').click()
      },
      keys: (edit) => [(edit % EDITS_PER_ROUND) % 2 ? 'Control+y' : 'Control+z'],
    },
    'bare page': redrawing,
  })

  const typing = (on: Page): Subject => ({
    page: on,
    start: () => on.locator('[data-row="2"][data-col="1"]').click(),
    keys: (edit) => ['bcdfghjkmpq'[edit % 11]],
  })
  await compare('Typing in a 20 × 20 grid', { 'toolbox open': typing(page), 'toolbox closed': typing(closed) })
})
