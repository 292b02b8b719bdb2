import { watchEffect } from 'vue'
import { storedRef } from './stored.ts'

export type Theme = 'system' | 'light' | 'dark'

export const theme = storedRef<Theme>('theme', (stored) =>
  stored === 'light' || stored === 'dark' ? stored : 'system',
)

export function followTheme(): void {
  watchEffect(() => (document.documentElement.dataset.theme = theme.value))
}
