import { expect, it } from 'vitest'
import type { GridSummary } from '../../shared/api/grids.ts'
import { connect, eventually } from '../support/client.ts'
import { startTestServer } from '../support/server.ts'

it('relays an edit, serves it, and keeps it across a restart', async () => {
  const server = await startTestServer()
  const key = await server.createGrid({ width: 3, height: 2 })
  const [a, b] = await Promise.all([connect(server, key), connect(server, key)])
  a.letters.set('r1:c1', 'A')
  await a.saved()
  await eventually(() => expect(b.letters.get('r1:c1')).toBe('A'))
  a.provider.destroy()
  b.provider.destroy()
  await server.restart()
  expect((await server.get<GridSummary>(`/api/grids/${key}`)).rows).toEqual(['#.#', '.A.'])
})
