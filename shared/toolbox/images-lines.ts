/** On an image, each coordinate runs from 0 to `SPAN`, whatever its size. */
export type Point = readonly [x: number, y: number]

export const SPAN = 4095
export const MAX_POINTS = 400

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_'
/** The `~` keeps a line from ever looking like the id of an image. */
const ENCODED = new RegExp(`^~(?:[\\w-]{4}){1,${MAX_POINTS}}$`)

export function onImage([x, y]: readonly unknown[]): Point {
  const clamp = (value: unknown): number =>
    typeof value === 'number' ? Math.round(Math.max(0, Math.min(SPAN, value))) || 0 : 0
  return [clamp(x), clamp(y)]
}

function distanceTo([x, y]: Point, [ax, ay]: Point, [bx, by]: Point): number {
  const [dx, dy] = [bx - ax, by - ay]
  const along = Math.max(0, Math.min(1, ((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy) || 0))
  return Math.hypot(x - ax - along * dx, y - ay - along * dy)
}

/** Douglas and Peucker's method: drops the points that stray less than `tolerance` from the line that is left. */
function simplified(points: readonly Point[], tolerance: number): Point[] {
  const kept = new Set([0, points.length - 1])
  const spans = [[0, points.length - 1]]
  for (const [first, last] of spans) {
    let [farthest, most] = [-1, tolerance]
    for (let index = first + 1; index < last; index++) {
      const distance = distanceTo(points[index], points[first], points[last])
      if (distance > most) [farthest, most] = [index, distance]
    }
    if (farthest < 0) continue
    kept.add(farthest)
    spans.push([first, farthest], [farthest, last])
  }
  return points.filter((_, index) => kept.has(index))
}

/** Four characters a point. A long line is smoothed until it has `maxPoints` at most. */
export function encodeLine(points: readonly Point[], maxPoints: number): string {
  let line = simplified(points.map(onImage), 2)
  for (let tolerance = 4; line.length > maxPoints; tolerance *= 1.5) line = simplified(line, tolerance)
  return `~${line
    .flat()
    .map((value) => DIGITS[value >> 6] + DIGITS[value & 63])
    .join('')}`
}

export function decodeLine(stored: unknown): Point[] {
  if (typeof stored !== 'string' || !ENCODED.test(stored)) return []
  const read = (at: number): number => DIGITS.indexOf(stored[at]) * 64 + DIGITS.indexOf(stored[at + 1])
  return Array.from({ length: (stored.length - 1) / 4 }, (_, index) => [read(1 + index * 4), read(3 + index * 4)])
}

/** Whether an eraser that goes from `from` to `to` comes within `reach` of a line. `aspect` is width over height. */
export function touches(line: readonly Point[], from: Point, to: Point, reach: number, aspect: number): boolean {
  const square = ([x, y]: Point): Point => [x, y / aspect]
  const side = (p: Point, q: Point, r: Point): number => (q[0] - p[0]) * (r[1] - p[1]) - (q[1] - p[1]) * (r[0] - p[0])
  const [a, b] = [square(from), square(to)]
  return line.some((point, index) => {
    const [c, d] = [square(line[index - 1] ?? point), square(point)]
    if (side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0) return true
    return Math.min(distanceTo(a, c, d), distanceTo(b, c, d), distanceTo(d, a, b)) <= reach
  })
}
