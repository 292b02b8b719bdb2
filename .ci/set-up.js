// Installs the packages when the lockfile changed, then builds. Needs nothing but Node.
import { createHash } from 'node:crypto'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { root, runStep } from './run-step.js'

const stamp = join(root, 'node_modules/.flechette-lock')
const lock = createHash('sha256')
  .update(readFileSync(join(root, 'package-lock.json')))
  .digest('hex')

if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== lock) {
  if (!runStep('npm', ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund'])) process.exit(1)
  writeFileSync(stamp, lock)
}
if (!runStep(process.execPath, ['.ci/build.js'])) process.exit(1)
