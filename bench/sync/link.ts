// A bare WebSocket that costs the load generator as little as possible: frames are made ahead, and barely read.
import { once } from 'node:events'
import { request } from 'node:http'
import type { Socket } from 'node:net'
import * as decoding from 'lib0/decoding'
import * as encoding from 'lib0/encoding'
import type { Address } from './servers.ts'

const MASK = Buffer.of(1, 2, 3, 4)
const OPCODE = { binary: 2, ping: 9, pong: 10 }
export const SYNC = { step1: 0, step2: 1, update: 2 }

function masked(opcode: number, payload: Uint8Array): Buffer {
  const { length } = payload
  const size = length < 126 ? [0x80 | length] : [0x80 | 126, length >> 8, length & 255]
  return Buffer.concat([Buffer.of(0x80 | opcode, ...size), MASK, payload.map((byte, i) => byte ^ MASK[i % 4])])
}

/** A message of varints and length-prefixed byte strings, under 64 KiB. */
export function frame({ name }: Address, ...parts: (number | Uint8Array)[]): Buffer {
  const message = encoding.encode((encoder) => {
    if (name) encoding.writeVarString(encoder, name)
    for (const part of parts) {
      if (typeof part === 'number') encoding.writeVarUint(encoder, part)
      else encoding.writeVarUint8Array(encoder, part)
    }
  })
  return masked(OPCODE.binary, message)
}

/** Calls back with each whole frame, and returns what is left of the last. */
function splitFrames(bytes: Buffer, onFrame: (opcode: number, start: number, end: number) => void): Buffer | null {
  let at = 0
  while (at + 2 <= bytes.length) {
    const short = bytes[at + 1]
    const start = at + (short < 126 ? 2 : short === 126 ? 4 : 10)
    if (start > bytes.length) break
    const end = start + (short < 126 ? short : short === 126 ? bytes.readUInt16BE(at + 2) : bytes.readUInt32BE(at + 6))
    if (end > bytes.length) break
    onFrame(bytes[at] & 15, start, end)
    at = end
  }
  return at < bytes.length ? bytes.subarray(at) : null
}

/** Resolves once the document has come. `onUpdate` gets it too, with the decoder before the update's length. */
export async function openLink(
  port: number,
  address: Address,
  onUpdate: (step: number, decoder: decoding.Decoder) => void,
): Promise<Socket> {
  const headers = {
    connection: 'Upgrade',
    upgrade: 'websocket',
    'sec-websocket-version': '13',
    'sec-websocket-key': Buffer.alloc(16).toString('base64'),
  }
  const asking = request({ host: '127.0.0.1', port, path: address.path, headers, agent: false }).end()
  const [, socket, head] = (await once(asking, 'upgrade')) as [unknown, Socket, Buffer]
  return new Promise((resolve, reject) => {
    let rest: Buffer | null = head
    socket.setNoDelay().on('error', reject)
    socket.on('close', () => reject(new Error('closed before the document came')))
    socket.on('data', (chunk: Buffer) => {
      const bytes = rest ? Buffer.concat([rest, chunk]) : chunk
      const decoder = decoding.createDecoder(bytes)
      rest = splitFrames(bytes, (opcode, start, end) => {
        if (opcode === OPCODE.ping) socket.write(masked(OPCODE.pong, bytes.subarray(start, end)))
        if (opcode !== OPCODE.binary) return
        decoder.pos = address.name ? start + 1 + bytes[start] : start
        if (decoding.readVarUint(decoder) !== 0) return
        const step = decoding.readVarUint(decoder)
        if (step !== SYNC.step1) onUpdate(step, decoder)
        if (step === SYNC.step2) resolve(socket)
      })
    })
    // Hocuspocus wants a token first, even an empty one.
    if (address.name) socket.write(frame(address, 2, 0, 0))
    socket.write(frame(address, 0, SYNC.step1, Uint8Array.of(0)))
  })
}
