// Serves a folder on loopback from a process of its own, and sends its port to its parent.
import { createReadStream, statSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { basename, join } from 'node:path'
import { pipeline } from 'node:stream'

const server = createServer((request, response) => {
  const path = join(process.argv[2], basename(request.url ?? ''))
  const { size, mtimeMs } = statSync(path)
  response.writeHead(200, { 'content-length': size, etag: `"${size}-${mtimeMs}"` })
  pipeline(createReadStream(path, { highWaterMark: 1 << 20 }), response, () => {})
}).listen(0, '127.0.0.1', () => process.send?.((server.address() as AddressInfo).port))
process.on('disconnect', () => process.exit())
