import { AppError } from '../../shared/api/errors.ts'

/** The codes and messages of an error and its causes. LevelDB gives the system's reason as text alone. */
function reasons(error: unknown): string {
  if (!(error instanceof Error)) return ''
  return `${'code' in error ? error.code : ''} ${error.message} ${reasons(error.cause)}`
}

const NO_SPACE = /ENOSPC|EDQUOT|EFBIG|No space left|quota exceeded|File too large/i

/** What to tell an author when the store fails. */
export function storeFault(cause: unknown): AppError {
  if (cause instanceof AppError) return cause
  return NO_SPACE.test(reasons(cause))
    ? new AppError('no-space', 'disk-full', 'Le disque du serveur est plein : il ne peut rien enregistrer.', { cause })
    : new AppError('unavailable', 'store-unavailable', 'Le stockage du serveur est indisponible.', { cause })
}

const OPENING_FAULTS: readonly (readonly [RegExp, string])[] = [
  [/LEVEL_LOCKED/, 'est déjà utilisé par un autre serveur : arrêtez-le, ou changez de dossier avec --data'],
  [NO_SPACE, 'est sur un disque plein : libérez de la place'],
  [
    /EACCES|EPERM|EROFS|Permission denied|Read-only/i,
    'n’est pas accessible en écriture : changez ses droits ou --data',
  ],
  [/ENOTDIR|EEXIST/, 'n’est pas un dossier : choisissez-en un avec --data'],
  [/LEVEL_CORRUPTION|Corruption/, 'est endommagé : restaurez une sauvegarde'],
]

/** What to tell the host when the data folder cannot be opened. */
export function openingFault(folder: string, cause: unknown): AppError {
  if (cause instanceof AppError) return cause
  const reason = reasons(cause).trim()
  const fault = OPENING_FAULTS.find(([pattern]) => pattern.test(reason))?.[1] ?? `ne peut pas être ouvert (${reason})`
  return new AppError('unavailable', 'bad-data-folder', `Le dossier de données ${folder} ${fault}.`, { cause })
}
