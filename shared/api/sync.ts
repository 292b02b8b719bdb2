/** The first varint of a frame. Stock y-websocket clients use the first three alone. */
export const MESSAGE = {
  sync: 0,
  awareness: 1,
  queryAwareness: 3,
  /**
   * Then a varint. The server sends the same frame back once all that the socket sent before it is on disk.
   * A socket that has asked once also receives notices.
   */
  saved: 100,
  /** From the server. Then a `Notice`, as a JSON string. */
  notice: 101,
} as const

/** Codes from 4400 to 4499 are final: the client does not reconnect. */
export const CLOSE = {
  malformed: 4400,
  keyReplaced: 4403,
  unknownKey: 4404,
  tooLarge: 4413,
  corrupt: 4422,
  tooMany: 4529,
} as const

export type Notice =
  /** The store refuses writes. The next `saved` answer ends it. */
  | { readonly type: 'save-failed'; readonly message: string }
  /** The cause, in French, of the closing that follows. */
  | { readonly type: 'refused'; readonly message: string }
  /** Something kept outside the document changed, such as `dictionaries`: read it again. */
  | { readonly type: 'changed'; readonly topic: string }
