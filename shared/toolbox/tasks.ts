import { readText } from '../doc/values.ts'
import { collection, type Item } from './collection.ts'
import type { ToolData, ToolWriter } from './data.ts'
import { MAX_NAME_LENGTH } from './shell.ts'

export const MAX_TASKS = 1000
export const MAX_LINKS = 5000
export const MAX_TASK_TITLE = 200
export const MAX_TASK_DESCRIPTION = 5000

export const REPEATS = { once: 'Ponctuelle', daily: 'Quotidienne', weekly: 'Hebdomadaire' } as const
export type Repeat = keyof typeof REPEATS

export interface TaskFields {
  title: string
  description: string
  category: string
  /** A task's id, or empty. */
  parent: string
  repeat: Repeat
  assignee: string
  /** The day it was ticked, `YYYY-MM-DD`, or empty. A reset writes nothing: see `isDone`. */
  done: string
}

/** A task once its links are repaired. Its category is that of its topmost parent. */
export interface Task extends Item<TaskFields> {
  readonly depth: number
  readonly needs: readonly string[]
}

export function readRepeat(value: unknown): Repeat {
  return value === 'daily' || value === 'weekly' ? value : 'once'
}

export const TASKS = collection<TaskFields>({
  name: 'task',
  max: MAX_TASKS,
  plural: 'tâches',
  read: (field) => ({
    title: readText(field('title'), MAX_TASK_TITLE).trim() || 'Sans titre',
    description: readText(field('description'), MAX_TASK_DESCRIPTION),
    category: readText(field('category'), MAX_NAME_LENGTH).trim(),
    parent: readText(field('parent'), 100),
    repeat: readRepeat(field('repeat')),
    assignee: readText(field('assignee'), MAX_NAME_LENGTH),
    done: /^\d{4}-\d\d-\d\d$/.exec(readText(field('done'), 11))?.[0] ?? '',
  }),
})

/** Prerequisites are items of their own, so that two authors can each add one to the same task. */
export const LINKS = collection({
  name: 'link',
  max: MAX_LINKS,
  plural: 'prérequis',
  read: (field) => ({ task: readText(field('task'), 100), needs: readText(field('needs'), 100) }),
})

/** Links between tasks that never make a cycle. */
export class Graph {
  readonly #next = new Map<string, string[]>()

  from(id: string): readonly string[] {
    return this.#next.get(id) ?? []
  }

  /** Declines a link that would close a cycle. */
  link(from: string, to: string): boolean {
    const reached = new Set([to])
    for (const id of reached) for (const next of this.from(id)) reached.add(next)
    if (reached.has(from)) return false
    if (!this.from(from).includes(to)) this.#next.set(from, [...this.from(from), to])
    return true
  }
}

/**
 * By category, each parent before its children. A link to a deleted task is left out, and so is the link that
 * closes a cycle, taking links in an order that every replica shares.
 */
export function readTasks(data: ToolData): Task[] {
  const stored = TASKS.all(data)
  const ids = new Set(stored.map(({ id }) => id))
  const [parents, needs] = [new Graph(), new Graph()]
  for (const { id, parent } of stored.toSorted((a, b) => (a.id < b.id ? -1 : 1)))
    if (ids.has(parent)) parents.link(id, parent)
  for (const link of LINKS.all(data)) if (ids.has(link.task) && ids.has(link.needs)) needs.link(link.task, link.needs)

  const children = new Map<string, Item<TaskFields>[]>()
  for (const task of stored) {
    const [parent = ''] = parents.from(task.id)
    children.set(parent, [...(children.get(parent) ?? []), task])
  }
  const roots = (children.get('') ?? []).toSorted((a, b) => a.category.localeCompare(b.category, 'fr'))
  const pending = roots.map((task) => ({ ...task, parent: '', depth: 0 })).reverse()
  const tasks: Task[] = []
  for (let task = pending.pop(); task; task = pending.pop()) {
    const { id, category, depth } = task
    tasks.push({ ...task, needs: needs.from(id) })
    for (const child of (id ? children.get(id) : [])?.toReversed() ?? [])
      pending.push({ ...child, category, depth: depth + 1 })
  }
  return tasks
}

/** A task and those that lead to it by that kind of link: linking it to any of them would make a cycle. */
export function dependents(tasks: readonly Task[], id: string, by: 'parent' | 'needs'): Set<string> {
  const found = new Set([id])
  for (const each of found)
    for (const task of tasks) if (by === 'parent' ? task.parent === each : task.needs.includes(each)) found.add(task.id)
  return found
}

/** Erases the links left out for closing a cycle, which would come back by themselves once it is broken. */
function settle(writer: ToolWriter): Task[] {
  const tasks = readTasks(writer.data)
  const byId = new Map(tasks.map((task) => [task.id, task]))
  for (const { id, parent } of TASKS.all(writer.data))
    if (byId.has(parent) && byId.get(id)?.parent !== parent) TASKS.set(writer, id, { parent: '' })
  for (const { id, task, needs } of LINKS.all(writer.data))
    if (byId.has(needs) && byId.get(task)?.needs.includes(needs) === false) LINKS.remove(writer, id)
  return tasks
}

/** A task that leaves its parent keeps the category that it showed. */
export function setParent(writer: ToolWriter, id: string, parent: string): void {
  const tasks = settle(writer)
  if (dependents(tasks, id, 'parent').has(parent)) return
  TASKS.set(writer, id, { parent, category: tasks.find((task) => task.id === (parent || id))?.category })
}

export function setNeed(writer: ToolWriter, task: string, needs: string, wanted: boolean): void {
  const tasks = settle(writer)
  if (wanted && !dependents(tasks, task, 'needs').has(needs)) LINKS.add(writer, [{ task, needs }])
  if (wanted) return
  for (const link of LINKS.all(writer.data))
    if (link.task === task && link.needs === needs) LINKS.remove(writer, link.id)
}

/** Their children stay, under the nearest parent left. */
export function removeTasks(writer: ToolWriter, ids: ReadonlySet<string>): void {
  const heirs = new Map<string, string>()
  for (const { id, parent, category } of settle(writer)) {
    const heir = heirs.get(parent)
    if (ids.has(id)) {
      heirs.set(id, heir ?? parent)
      TASKS.remove(writer, id)
    } else if (heir !== undefined) TASKS.set(writer, id, { parent: heir, category })
  }
  for (const link of LINKS.all(writer.data))
    if (ids.has(link.task) || ids.has(link.needs)) LINKS.remove(writer, link.id)
}

function mondayOf(day: string): string {
  const date = new Date(`${day}T00:00Z`)
  date.setUTCDate(date.getUTCDate() - ((date.getUTCDay() + 6) % 7))
  return date.toISOString().slice(0, 10)
}

/** A daily task comes back at midnight, a weekly one on Monday. `today` is the reader's `YYYY-MM-DD`. */
export function isDone({ done, repeat }: TaskFields, today: string): boolean {
  return done !== '' && (repeat === 'once' || done >= (repeat === 'daily' ? today : mondayOf(today)))
}
