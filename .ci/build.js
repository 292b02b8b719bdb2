// Builds the page, the server and the built-in data into dist/.
import { chmodSync } from 'node:fs'
import { join } from 'node:path'
import { tsImport } from 'tsx/esm/api'
import { createBuilder } from 'vite'
import { root } from './run-step.js'

const { buildLexicon } = await tsImport('../server/lexicon/build/build.ts', import.meta.url)
buildLexicon()

const builder = await createBuilder({ configFile: join(root, 'vite.config.ts'), logLevel: 'warn' })
await builder.buildApp()
chmodSync(join(root, 'dist/server/cli.js'), 0o755)
