import { expectAccessible } from './support/editor.ts'
import { expect, PHONE, test } from './support/test.ts'

test('a dead key gives its letter, once', async ({ edit }) => {
  const editor = await edit({ width: 5, height: 2 })
  const browser = await editor.page.context().newCDPSession(editor.page)
  await editor.type(2, 1, 'f')
  await browser.send('Input.imeSetComposition', { text: '^', selectionStart: 1, selectionEnd: 1 })
  await browser.send('Input.insertText', { text: 'ê' })
  await editor.page.keyboard.type('té')
  await editor.shows(['#.#.#', 'FETE.'])
})

test('an Android keyboard types, corrects and erases with key code 229', async ({ edit }) => {
  const editor = await edit({ width: 6, height: 2 }, PHONE)
  const browser = await editor.page.context().newCDPSession(editor.page)
  const anyKey = () =>
    browser.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Unidentified', windowsVirtualKeyCode: 229 })
  async function compose(text: string) {
    await anyKey()
    await browser.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length })
  }

  await editor.cell(2, 1).tap()
  for (const text of ['c', 'ch', 'cha', 'chat']) await compose(text)
  await editor.shows(['#.#.#.', 'CHAT..'])
  await browser.send('Input.insertText', { text: 'chut' })
  await editor.shows(['#.#.#.', 'CHUT..'])

  for (let i = 0; i < 3; i++) {
    await anyKey()
    await editor.page.evaluate(() => document.execCommand('delete'))
  }
  await editor.shows(['#.#.#.', 'CH....'])
  await editor.isAt(2, 2)
})

test('on a phone, the list opens under the word and a double tap toggles a cell', async ({ edit }) => {
  const editor = await edit({ width: 10, height: 13 }, PHONE)
  await expect(editor.grid).toBeInViewport({ ratio: 1 })
  await editor.half(13, 1).tap()
  const sheet = editor.page.getByRole('tabpanel')
  await expect(sheet).toBeVisible()
  await expect(editor.cell(13, 10)).toBeInViewport({ ratio: 0.95 })
  await expectAccessible(editor.page)
  await editor.button('Fermer le panneau').tap()

  const { x, y } = (await editor.cell(4, 4).boundingBox())!
  const browser = await editor.page.context().newCDPSession(editor.page)
  // Stamped, so that a busy machine cannot stretch the gap between the taps.
  const now = Date.now() / 1000
  for (const [i, type] of (['touchStart', 'touchEnd', 'touchStart', 'touchEnd'] as const).entries()) {
    const touchPoints = type === 'touchStart' ? [{ x: x + 9, y: y + 9 }] : []
    await browser.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: now + i * 0.05 })
  }
  await expect(editor.cell(4, 4)).toHaveAttribute('data-kind', 'definition')
  await editor.runs('horizontal')
  expect(await editor.page.evaluate(() => document.documentElement.scrollWidth)).toBe(390)
})

test('the keyboard alone writes a word and its clue, and is never trapped', async ({ edit }) => {
  const editor = await edit({ width: 4, height: 3 })
  const field = editor.page.getByLabel('Saisie dans la grille')
  await editor.button('Partager').focus()
  await editor.press('Tab')
  await expect(field).toBeFocused()
  await editor.page.keyboard.type('mer')
  await editor.press('Control+Enter')
  await editor.press('ArrowLeft')
  await editor.press('Enter')
  await expect(editor.page.getByLabel('Votre définition')).toBeFocused()
  await editor.page.keyboard.type('Grande bleue\n')
  await editor.shows(['#.#.', 'MER#', '#...'])
  await expect(editor.half(1, 1, 'bottom')).toHaveText('Grande bleue')
  await expect(field).toHaveAttribute('aria-activedescendant', (await editor.cell(2, 3).getAttribute('id'))!)

  await editor.press('F1')
  await expect(editor.page.getByRole('dialog', { name: 'Raccourcis clavier' })).toBeVisible()
  await editor.press('Escape')
  await expect(field).toBeFocused()
  await editor.press('Escape')
  await editor.press('Tab')
  await expect(editor.button('Ajouter une colonne')).toBeFocused()
  await field.focus()
  await editor.press('Shift+Tab')
  await expect(editor.button('Partager')).toBeFocused()
})

for (const colorScheme of ['light', 'dark'] as const) {
  test(`axe finds nothing serious in the ${colorScheme}`, async ({ edit, visit, server }) => {
    await expectAccessible(await visit(server.url, { colorScheme }))
    const editor = await edit(['#A#C#', 'MIBAS', '#GAGE', 'MULET'], { colorScheme })
    await editor.half(1, 1, 'top').click()
    await editor.writeClue('Haut perché')
    for (const tab of await editor.page.getByRole('tab').all()) {
      await tab.click()
      await expectAccessible(editor.page)
    }
    await editor.button('Partager').click()
    await expectAccessible(editor.page)
  })
}
