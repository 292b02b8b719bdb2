import { onWatcherCleanup, shallowRef, watch, type Ref } from 'vue'

/** Follows a value once it has stopped changing, so that heavy work on it stays out of the way of typing. */
export function useSettled<Value>(source: () => Value, pauseMs = 200): Readonly<Ref<Value>> {
  const settled: Ref<Value> = shallowRef(source())
  watch(source, (value) => {
    const timer = setTimeout(() => (settled.value = value), pauseMs)
    onWatcherCleanup(() => clearTimeout(timer))
  })
  return settled
}
