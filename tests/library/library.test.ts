import { expect, it, vi } from 'vitest'
import type { Keys } from '../../shared/api/grids.ts'
import { connect, eventually } from '../support/client.ts'
import { startTestServer } from '../support/server.ts'
import { Browser } from './support.ts'

async function setUp() {
  const server = await startTestServer()
  const key = await server.createGrid({ rows: ['#.#', 'ME.'], title: 'Mer' })
  const keys = await server.get<Keys>(`/api/grids/${key}/links`)
  return { server, keys, alice: new Browser(server), bob: new Browser(server) }
}

it('lists each grid once, under the best key opened, for its author alone', async () => {
  const { keys, alice, bob } = await setUp()
  await alice.open(keys.edit, keys.view, keys.solve, 'unknown')
  await bob.open(keys.solve)
  const card = { title: 'Mer', rows: ['#.#', 'ME.'], words: 2, clued: 0, cover: null }
  expect(await alice.list()).toMatchObject([{ key: keys.edit, role: 'edit', state: 'ready', card }])
  expect(await bob.list()).toEqual([])
  await bob.open(keys.view)
  expect(await bob.list()).toMatchObject([{ key: keys.view, role: 'view' }])
  expect(JSON.stringify(await bob.list())).not.toContain(keys.edit)
})

it('shows an edit at once, and after a restart without loading the document', async () => {
  const { server, keys, alice } = await setUp()
  const [before] = await alice.open(keys.edit)
  const author = await connect(server, keys.edit)
  author.letters.set('r1:c2', 'R')
  author.doc.getMap('meta').set('cover', 'abc')
  await author.saved()
  const card = { rows: ['#.#', 'MER'], cover: 'abc' }
  await eventually(async () => expect(await alice.list()).toMatchObject([{ card }]))
  author.provider.destroy()

  await server.restart()
  const read = vi.spyOn(server.context, 'readDocument')
  const [after] = await alice.list()
  expect(after.card).toMatchObject(card)
  expect(after.date).toBeGreaterThan(before.date)
  expect(read).not.toHaveBeenCalled()
})

it('tells nothing new of a grid whose key was replaced, until a working one is opened', async () => {
  const { keys, alice, bob } = await setUp()
  await bob.open(keys.edit)
  const { edit } = await alice.must<Keys>('POST', `/grids/${keys.edit}/links/edit`)
  await alice.must('PUT', `/grids/${edit}/title`, { title: 'Secret' })
  expect(await bob.list()).toMatchObject([{ key: keys.edit, state: 'replaced', title: 'Mer', card: null }])
  await bob.open(keys.view)
  expect(await bob.list()).toMatchObject([{ key: keys.view, role: 'view', state: 'ready', title: 'Secret' }])
})

it('says that a grid was deleted', async () => {
  const { server, keys, alice } = await setUp()
  const [{ id }] = await alice.open(keys.edit)
  await server.context.deleteGrid(id)
  expect(await alice.list()).toMatchObject([{ state: 'deleted', title: 'Mer' }])
  expect(await server.context.storage.table('grid-cards').get(id)).toBeNull()
})

it('bins and forgets for one author, and only what is in the bin', async () => {
  const { server, keys, alice, bob } = await setUp()
  const [{ id }] = await alice.open(keys.edit)
  await bob.open(keys.edit)
  await alice.must('POST', '/author/grids/forget', { ids: [id] })
  await alice.must('PATCH', `/author/grids/${id}`, { binned: true })
  expect(await alice.list()).toMatchObject([{ binned: true }])
  await alice.must('POST', '/author/grids/forget', { ids: [id] })
  expect(await alice.list()).toEqual([])
  expect(await bob.list()).toMatchObject([{ binned: false, state: 'ready' }])
  expect(await server.get(`/api/grids/${keys.edit}`)).toMatchObject({ title: 'Mer' })
})

it('duplicates a grid with its dictionaries, which outlive the original’s', async () => {
  const { server, keys, bob } = await setUp()
  const path = `/grids/${keys.edit}/dictionaries`
  const headers = { 'content-type': 'application/octet-stream' }
  await fetch(`${server.url}/api${path}`, { method: 'POST', headers, body: 'zzyx:Un mot rare\n' })
  await eventually(async () => expect(await bob.must('GET', path)).toMatchObject([{ state: 'ready' }]))

  const { key } = await bob.must<{ key: string }>('POST', `/grids/${keys.view}/copy`, {})
  const [{ id }] = await bob.must<{ id: string }[]>('GET', path)
  await bob.must('DELETE', `${path}/${id}`)
  expect(await bob.list()).toMatchObject([{ key, role: 'edit', title: 'Mer (copie)', card: { rows: ['#.#', 'ME.'] } }])
  expect(await bob.must('GET', `/grids/${key}/definitions?pattern=ZZYX`)).toMatchObject({
    entries: [{ clue: 'Un mot rare' }],
  })
})

it('merges grids and clues, keeps the keys that work, and takes nothing away', async () => {
  const { server, keys, alice, bob } = await setUp()
  await bob.open(keys.edit, await server.createGrid({ width: 3, height: 3, title: 'Autre' }))
  const { edit } = await alice.must<Keys>('POST', `/grids/${keys.edit}/links/edit`)
  await alice.open(edit)
  await alice.must('POST', '/author/clues', { add: [{ spelling: 'mer', clue: 'Grande bleue' }] })
  await bob.must('POST', '/author/clues', { add: [{ spelling: 'mer', clue: 'Eau salée' }] })

  for (let i = 0; i < 2; i++) await alice.must('POST', '/author/merge', { from: bob.key })
  expect((await alice.list()).map(({ title, state }) => `${title} ${state}`).sort()).toEqual([
    'Autre ready',
    'Mer ready',
  ])
  expect(await alice.must('GET', '/author/clues')).toHaveLength(2)
  expect(await bob.list()).toHaveLength(2)
})

it('refuses a wrong role or bad input, with its cause', async () => {
  const { server, keys, alice } = await setUp()
  const cases: [method: string, path: string, body: unknown, status: number][] = [
    ['PUT', `/grids/${keys.view}/title`, { title: 'x' }, 403],
    ['PUT', `/grids/${keys.edit}/title`, { title: 'x'.repeat(999) }, 400],
    ['POST', `/grids/${keys.solve}/copy`, {}, 403],
    ['POST', '/author/grids', { keys: 'x' }, 400],
    ['POST', '/author/grids', null, 400],
    ['PATCH', '/author/grids/a%00b', { binned: true }, 404],
    ['POST', '/author/merge', { from: 'short' }, 400],
  ]
  for (const [method, path, body, status] of cases) {
    expect(await alice.send(method, path, body), path).toMatchObject({ status, error: expect.stringMatching(/\.$/) })
  }
  expect(await server.request('/api/author/grids')).toMatchObject({ status: 403, code: 'no-author-key' })
})
