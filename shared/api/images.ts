export const MAX_IMAGE_BYTES = 10_000_000
export const MAX_IMAGE_PIXELS = 25_000_000

/** `POST /api/grids/KEY/images` */
export interface ImageInfo {
  /** The SHA-256 of the file. */
  readonly id: string
  readonly type: 'image/png' | 'image/jpeg'
  readonly width: number
  readonly height: number
  readonly bytes: number
}
