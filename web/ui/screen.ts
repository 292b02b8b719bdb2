import { shallowRef } from 'vue'

// The same width as in the style sheets.
const query = matchMedia('(width < 820px)')

/** Whether the panels are a bottom sheet rather than a side bar. */
export const isNarrow = shallowRef(query.matches)
query.addEventListener('change', ({ matches }) => (isNarrow.value = matches))

/** What the on-screen keyboard leaves of the window. iOS does not shrink the page for it. */
export const visibleHeight = shallowRef('100dvh')
visualViewport?.addEventListener('resize', () => {
  if (!visualViewport || visualViewport.scale > 1.01) return
  visibleHeight.value = innerHeight - visualViewport.height > 1 ? `${visualViewport.height}px` : '100dvh'
})
