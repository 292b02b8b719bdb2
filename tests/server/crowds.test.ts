import { expect, it, onTestFinished } from 'vitest'
import { connect, eventually } from '../support/client.ts'
import { startServerProcess } from '../support/process.ts'
import { startTestServer } from '../support/server.ts'

it('takes back 1,000 clients at once after kill -9, with what they typed meanwhile', async () => {
  const server = await startServerProcess()
  onTestFinished(() => server.dispose())
  const keys = await Promise.all(Array.from({ length: 200 }, () => server.createGrid({ width: 2, height: 2 })))
  const rooms = await Promise.all(keys.map((key) => Promise.all(Array.from({ length: 5 }, () => connect(server, key)))))
  const type = (word: string): void =>
    rooms.forEach((room) => room.forEach(({ letters }, i) => letters.set(word + i, 'A')))

  type('before')
  await server.kill()
  for (const { provider } of rooms.flat()) provider.disconnect()
  type('during')
  await server.restart()
  for (const { provider } of rooms.flat()) provider.connect()
  await eventually(() => expect(rooms.flat().every(({ letters }) => letters.size === 10)).toBe(true))
})

it('takes a burst of 10,000 edits, and merges an author who was away for all of them', async () => {
  const server = await startTestServer()
  const key = await server.createGrid()
  const [away, busy] = [await connect(server, key), await connect(server, key)]
  away.provider.disconnect()
  away.letters.set('offline', 'Z')
  away.letters.set('k1', 'Z')
  const socket = busy.provider.ws
  for (let i = 0; i < 10_000; i++) busy.letters.set(`k${i % 130}`, i)
  await busy.saved()
  away.provider.connect()
  await eventually(() => {
    expect(busy.letters.size).toBe(131)
    expect(away.letters.toJSON()).toEqual(busy.letters.toJSON())
  })
  expect(busy.provider.ws).toBe(socket)
  for (const { provider } of [away, busy]) provider.destroy()
  await server.restart()
  expect((await connect(server, key)).letters.toJSON()).toEqual(busy.letters.toJSON())
})
