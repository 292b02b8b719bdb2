const SEQ_DIGITS = 14

export const LOG = 'log\0'
export const TABLE = 'table\0'

export const logKey = (roomId: string, seq: number): string =>
  `${LOG}${roomId}\0${seq.toString(16).padStart(SEQ_DIGITS, '0')}`
export const logEnd = (roomId: string): string => `${LOG}${roomId}\x01`
export const roomOf = (key: string): string => key.slice(LOG.length, -SEQ_DIGITS - 1)
export const seqOf = (key: string): number => parseInt(key.slice(-SEQ_DIGITS), 16)
export const tableRoot = (name: string): string => `${TABLE}${name}\0`
