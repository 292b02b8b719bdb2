import { shallowRef, type Ref } from 'vue'

/** The grid's theme words, which suggestions rank first and the generator places. */
export function useThemeWords(): Readonly<Ref<readonly string[]>> {
  return shallowRef([])
}
