import { expect, it } from 'vitest'
import { shareAddress } from '../../web/room/share-address.ts'

const site = { publicUrl: null, localOnly: true, networkUrls: [] }

it.each([
  ['http://localhost:3000', site, 'http://localhost:3000', 'this-computer'],
  ['http://[::1]:3000', null, 'http://[::1]:3000', 'this-computer'],
  [
    'http://127.0.0.1:3000',
    { ...site, networkUrls: ['http://192.0.2.7:3000'] },
    'http://192.0.2.7:3000',
    'local-network',
  ],
  ['http://127.0.0.1:3000', { ...site, publicUrl: 'https://mots.example/' }, 'https://mots.example', 'anyone'],
  ['https://mots.example', site, 'https://mots.example', 'anyone'],
])('shares a page at %s', (page, site, origin, reach) => {
  expect(shareAddress(page, site)).toEqual({ origin, reach })
})
