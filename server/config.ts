import { resolve } from 'node:path'
import { readArguments, usageError } from './commands/command.ts'

export interface Config {
  readonly port: number
  readonly host: string
  /** An absolute path. */
  readonly data: string
  /** An origin, with no final slash. */
  readonly publicUrl: string | null
  readonly allowPrivateUrls: boolean
  /** Whether a reverse proxy names the client in `X-Forwarded-For`. */
  readonly trustProxy: boolean
}

function readPort(text: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) <= 65535) return Number(text)
  throw usageError(`Le port doit être un nombre entier de 0 à 65535 (et non « ${text} »).`)
}

function readPublicUrl(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : null
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin
  throw usageError(`L’adresse publique doit être de la forme https://exemple.fr, sans chemin (et non « ${text} »).`)
}

function readSwitch(name: string, text = ''): boolean {
  if (/^(1|true|yes|on|oui)$/i.test(text)) return true
  if (/^(0|false|no|off|non|)$/i.test(text)) return false
  throw usageError(`${name} doit valoir 1 ou 0 (et non « ${text} »).`)
}

/** The settings of `serve`. A flag beats its environment variable, and an empty variable counts as unset. */
export function readConfig(args: readonly string[], env: NodeJS.ProcessEnv): Config {
  const { flags, operands } = readArguments(args, {
    port: 'string',
    host: 'string',
    data: 'string',
    'public-url': 'string',
    'allow-private-urls': 'boolean',
    'trust-proxy': 'boolean',
  })
  if (operands.length > 0) throw usageError(`Argument inattendu : « ${operands[0]} ». Voyez « --help ».`)

  const publicUrl = flags['public-url'] || env.FLECHETTE_PUBLIC_URL
  return {
    port: readPort(flags.port || env.FLECHETTE_PORT || '3000'),
    host: flags.host || env.FLECHETTE_HOST || '127.0.0.1',
    data: resolve(flags.data || env.FLECHETTE_DATA || 'flechette-data'),
    publicUrl: publicUrl ? readPublicUrl(publicUrl) : null,
    allowPrivateUrls:
      flags['allow-private-urls'] ?? readSwitch('FLECHETTE_ALLOW_PRIVATE_URLS', env.FLECHETTE_ALLOW_PRIVATE_URLS),
    trustProxy: flags['trust-proxy'] ?? readSwitch('FLECHETTE_TRUST_PROXY', env.FLECHETTE_TRUST_PROXY),
  }
}
