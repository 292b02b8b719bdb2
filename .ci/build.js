// Builds the page, the server and the built-in data into dist/.
import { chmodSync } from 'node:fs'
import { join } from 'node:path'
import { createBuilder } from 'vite'
import { root } from './run-step.js'

const builder = await createBuilder({ configFile: join(root, 'vite.config.ts'), logLevel: 'warn' })
await builder.buildApp()
chmodSync(join(root, 'dist/server/cli.js'), 0o755)
