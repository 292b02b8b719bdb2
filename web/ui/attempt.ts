import { computed, shallowRef, type Ref } from 'vue'
import { messageOf } from './toasts.ts'

export interface Attempt {
  /** Why the last action failed, to show beside its control. */
  readonly problem: Ref<string | null>
  readonly busy: Readonly<Ref<boolean>>
  /** Runs an action, and says whether it succeeded. */
  attempt(action: () => unknown): Promise<boolean>
}

export function useAttempt(): Attempt {
  const problem = shallowRef<string | null>(null)
  const running = shallowRef(0)

  async function attempt(action: () => unknown): Promise<boolean> {
    problem.value = null
    running.value++
    try {
      await action()
      return true
    } catch (error) {
      problem.value = messageOf(error)
      return false
    } finally {
      running.value--
    }
  }
  return { problem, busy: computed(() => running.value > 0), attempt }
}
