import { describeCell } from '../grid/describe.ts'
import type { Fault, FaultReason } from './types.ts'

const MAX_LISTED = 6

function describeSlot({ start, direction, pattern }: Fault): string {
  const content = /[A-Z]/.test(pattern) ? `« ${pattern} »` : `de ${pattern.length} cases`
  return `l’emplacement ${direction} ${content} (${describeCell(start)})`
}

const SENTENCES: Record<FaultReason, (slots: string, several: boolean) => string> = {
  'too-long': (slots) => `Aucun mot de la liste n’est assez long pour ${slots}.`,
  'no-word': (slots) => `Aucun mot ne convient pour ${slots}.`,
  repeated: (slots) => `Il faudrait répéter un mot, ou une autre de ses formes, pour remplir ${slots}.`,
  conflict: (slots, several) =>
    several
      ? `Aucun choix de mots ne remplit à la fois ${slots}.`
      : `Aucun mot ne s’accorde avec ce qui croise ${slots}.`,
}

/** In French: a sentence for each reason, naming its first slots. Lines and columns count from 1. */
export function describeFaults(faults: readonly Fault[]): string {
  const reasons = [...new Set(faults.map(({ reason }) => reason))]
  return reasons
    .map((reason) => {
      const slots = faults.filter((fault) => fault.reason === reason).map(describeSlot)
      const named = slots.length > MAX_LISTED + 1 ? slots.slice(0, MAX_LISTED) : slots
      if (named !== slots) named.push(`${slots.length - MAX_LISTED} autres`)
      const list = named.length > 1 ? `${named.slice(0, -1).join(', ')} et ${named.at(-1)}` : named[0]
      return SENTENCES[reason](list, slots.length > 1)
    })
    .join(' ')
}
