import { afterEach, expect, it, vi } from 'vitest'
import type { Keys } from '../../shared/api/grids.ts'
import { png } from '../support/png.ts'
import { startTestServer } from '../support/server.ts'

afterEach(() => void vi.unstubAllEnvs())

async function setUp() {
  const server = await startTestServer()
  const keys = await server.get<Keys>(`/api/grids/${await server.createGrid()}/links`)
  const send = async (body: Buffer | string, key = keys.edit) =>
    (
      await fetch(`${server.url}/api/grids/${key}/images`, {
        method: 'POST',
        headers: { connection: 'close', 'content-type': 'image/png' },
        body: body as BodyInit,
      })
    ).json()
  const read = (id: string, key: string) =>
    fetch(`${server.url}/api/grids/${key}/images/${id}`, { headers: { connection: 'close' } })
  return { server, keys, send, read }
}

it('keeps an image, and shows it to a solve key only once it is in the grid', async () => {
  const { server, keys, send, read } = await setUp()
  const { data } = await send(png(4, 3))
  expect(data).toMatchObject({ type: 'image/png', width: 4, height: 3 })
  await server.restart()
  expect(Buffer.from(await (await read(data.id, keys.view)).arrayBuffer())).toEqual(png(4, 3))
  expect((await read(data.id, keys.solve)).status).toBe(403)
  expect((await read('..%2Fdb', keys.edit)).status).toBe(404)
  expect(await send(png(4, 3), keys.view)).toMatchObject({ ok: false })

  const { id } = await server.context.authorize(keys.edit, ['edit'])
  await server.context.editDocument(id, (doc) =>
    doc.getMap('pictures').set('p', { from: 'r1:c1', to: 'r2:c2', image: data.id }),
  )
  expect((await read(data.id, keys.solve)).headers.get('content-type')).toBe('image/png')
})

it.each([
  ['not-an-image', '<svg xmlns="http://www.w3.org/2000/svg"><script/></svg>'],
  ['not-an-image', ''],
  ['damaged-image', png(4, 3).subarray(0, 50)],
  ['damaged-image', Buffer.from('ffd8ffe000104a464946', 'hex')],
  ['image-too-large', png(6000, 5000)],
])('refuses by content: %s', async (code, body) => {
  expect(await (await setUp()).send(body)).toMatchObject({ ok: false, code })
})

it.each(['FLECHETTE_GRID_IMAGES_MB', 'FLECHETTE_IMAGES_QUOTA_MB'])(
  'stops at %s, counting a file once',
  async (variable) => {
    vi.stubEnv(variable, String((png(4, 3).length * 1.5) / 1e6))
    const { send } = await setUp()
    expect([await send(png(4, 3)), await send(png(4, 3)), await send(png(4, 3, 9))]).toMatchObject([
      { ok: true },
      { ok: true },
      { code: 'image-quota' },
    ])
  },
)
