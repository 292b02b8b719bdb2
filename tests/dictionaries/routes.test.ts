import { describe, expect, it } from 'vitest'
import * as Y from 'yjs'
import { connect, eventually } from '../support/client.ts'
import { startTestServer } from '../support/server.ts'
import { folders, gridApi, newGrid, serve } from './support.ts'

const FILE = 'chat: Félin\nchut: Silence !\nchat: Matou\nété: Saison\nCHAT: Félin\nmi-bas: Chaussette\nbof\n'

describe('a grid’s dictionaries', () => {
  it('loads a URL, tells the pages, and answers after a restart', async () => {
    const server = await startTestServer({ allowPrivateUrls: true })
    const key = await server.createGrid()
    const author = await connect(server, key)
    await author.saved()
    const grid = gridApi(server, key)
    const url = `${await serve((_, response) => response.end(FILE))}/mes%20mots.txt`

    const status = await grid.load({ url })
    expect(status).toMatchObject({ state: 'ready', name: 'mes mots.txt', url, bytes: Buffer.byteLength(FILE) })
    expect(status).toMatchObject({ entries: 5, words: 4, duplicates: 1, skipped: 1 })
    expect(status.detected).toEqual({ format: 'Mots et définitions', encoding: 'UTF-8', separator: 'deux-points' })
    expect(status.skippedLines).toEqual([{ line: 7, text: 'bof', reason: 'Séparateur absent (deux-points)' }])
    await eventually(() => expect(author.notices).toContainEqual({ type: 'changed', topic: 'dictionaries' }))

    const { view } = await server.get<{ view: string }>(`/api/grids/${key}/links`)
    expect(await gridApi(server, view).list()).toEqual([{ ...status, url: undefined }])

    await server.restart()
    expect(await grid.list()).toEqual([status])
    expect(await grid.clues('ch.t')).toEqual(['Félin', 'Matou', 'Silence !'])
    expect(await grid.page('pattern=%C3%A9t%C3%A9')).toEqual({
      entries: [{ word: 'ETE', spelling: 'été', clue: 'Saison', source: 'mes mots.txt', dictionary: status.id }],
    })
  })

  it('pages through several uploads, searches them, and removes one', async () => {
    const server = await startTestServer()
    const grid = await newGrid(server)
    const first = await grid.load(FILE, '?name=un.txt')
    const second = await grid.load('chat: Il ronronne\nmibas: Court\narc-en-ciel: Courbe\n')

    const pages: string[][] = []
    for (let cursor: string | undefined = ''; cursor !== undefined;) {
      const page = await grid.page(`pattern=CH.T&limit=2&cursor=${cursor}`)
      if (page.entries.length > 0) pages.push(page.entries.map(({ clue }) => clue))
      cursor = page.next
    }
    expect(pages).toEqual([
      ['Félin', 'Matou'],
      ['Silence !', 'Il ronronne'],
    ])
    expect(await grid.clues('CHAT', `&dictionary=${second.id}`)).toEqual(['Il ronronne'])
    expect(await grid.clues('....', '&q=FELI')).toEqual(['Félin'])
    expect(await grid.clues('....', '&q=chut')).toEqual(['Silence !'])
    const spellings = () => grid.send('POST', '/spellings', { words: ['ARCENCIEL', 'MIBAS', 'CHAT', 'ZUT'] })
    expect(await spellings()).toEqual({ ok: true, status: 200, data: { ARCENCIEL: 'arc-en-ciel' } })

    await grid.send('DELETE', `/dictionaries/${second.id}`)
    expect(await grid.list()).toEqual([first])
    expect(await spellings()).toMatchObject({ data: { MIBAS: 'mi-bas' } })
    expect(folders(server.data, 'indexes')).toHaveLength(1)
  })

  it('lets a view key read, and a solve key do nothing', async () => {
    const server = await startTestServer()
    const { keys } = await server.context.createGrid(new Y.Doc())
    const { id } = await gridApi(server, keys.edit).load(FILE)
    const viewer = gridApi(server, keys.view)
    expect(await viewer.clues('ETE')).toEqual(['Saison'])
    expect((await viewer.send('POST', '/dictionaries', FILE)).status).toBe(403)
    expect((await viewer.send('POST', `/dictionaries/${id}/refresh`)).status).toBe(403)
    expect((await viewer.send('DELETE', `/dictionaries/${id}`)).status).toBe(403)
    expect((await gridApi(server, keys.solve).send('GET', '/definitions?pattern=ETE')).status).toBe(403)
    const stranger = await newGrid(server)
    expect((await stranger.send('GET', `/dictionaries/${id}`)).status).toBe(404)
    expect((await stranger.send('GET', `/definitions?pattern=ETE&dictionary=${id}`)).status).toBe(404)
  })

  it('refuses bad requests at once, by cause', async () => {
    const grid = await newGrid(await startTestServer())
    let requests = 0
    const origin = await serve((_, response) => response.end(String(++requests)))
    for (const [body, status, error] of [
      [{ url: origin }, 403, /privée/],
      [{ url: origin.replace('127.0.0.1', 'localhost') }, 403, /privée/],
      [{ url: 'pas une adresse' }, 422, /URL valide/],
      [{ url: origin.replace('http', 'ftp') }, 422, /http/],
      [{ url: 3 }, 400, /« url »/],
    ] as const) {
      expect(await grid.send('POST', '/dictionaries', body)).toMatchObject({
        status,
        error: expect.stringMatching(error),
      })
    }
    for (const query of ['', 'pattern=CH4T', `pattern=${'A'.repeat(41)}`, 'pattern=A&limit=0', 'pattern=A&cursor=x']) {
      expect((await grid.send('GET', `/definitions?${query}`)).status, query).toBe(400)
    }
    expect((await grid.send('POST', '/spellings', { words: 'CHAT' })).status).toBe(400)
    expect(requests).toBe(0)
    expect(await grid.list()).toEqual([])
  })

  it('fails on an empty upload', async () => {
    const grid = await newGrid(await startTestServer())
    expect(await grid.load('')).toMatchObject({ state: 'failed', error: 'Le fichier est vide.' })
  })
})
