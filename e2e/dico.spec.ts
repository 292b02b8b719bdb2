import type { Page } from '@playwright/test'
import { Bot, truthOf } from '../tests/dico/support.ts'
import { expectAccessible } from './support/editor.ts'
import { expect, PHONE, test } from './support/test.ts'

const STILL = { ...PHONE, reducedMotion: 'reduce' } as const

const press = (page: Page, name: string): Promise<void> => page.getByRole('button', { name }).click()
const field = (page: Page) => page.getByLabel('Votre définition')
const isIn = (page: Page, phase: string) => expect(page.getByRole('main')).toHaveAttribute('data-phase', phase)

async function create(page: Page, name: string): Promise<string> {
  await page.getByLabel('Votre nom').fill(name)
  await press(page, 'Créer un salon')
  await expect(page).toHaveURL(/\/dico\/[A-Z]{4}$/)
  return page.url().slice(-4)
}

async function write(page: Page, text: string): Promise<void> {
  await field(page).fill(text)
  await press(page, 'Envoyer')
}

test('three phones play a whole game, through a reload and a server restart', async ({ ownServer, visit }) => {
  test.slow()
  const ada = await visit(`${ownServer.url}/dico`, STILL)
  await expectAccessible(ada)
  const code = await create(ada, 'Ada')
  await expect(ada.getByRole('img', { name: 'Code QR du salon' })).toBeVisible()

  const bob = await visit(`${ownServer.url}/dico`, { ...STILL, colorScheme: 'dark' })
  await bob.getByLabel('Votre nom').fill('Bob')
  await bob.getByLabel('Code du salon').fill([...code.toLowerCase()].join(' '))
  await press(bob, 'Rejoindre')
  await isIn(bob, 'lobby')
  // Her phone is an hour fast.
  const cleo = await visit(ada.url(), STILL, (page) => page.clock.setSystemTime(Date.now() + 3600_000))
  await cleo.getByLabel('Votre nom').fill('<i>Cléo')
  await press(cleo, 'Rejoindre')
  await expect(ada.getByRole('list', { name: 'Joueurs' })).toContainText('<i>Cléo')
  await expectAccessible(ada)
  await press(ada, 'Lancer la partie')

  const words: string[] = []
  for (let round = 1; round <= 5; round++) {
    await isIn(ada, 'writing')
    const word = await ada.locator('[data-word]').innerText()
    words.push(word)
    if (round === 1) {
      await expect(cleo.getByRole('timer')).toHaveText(/^[3-6]\d s$/)
      await field(bob).fill('un brouillon')
      await bob.reload()
      await expect(field(bob)).toHaveValue('un brouillon')
      await write(cleo, truthOf(word))
      await expect(cleo.getByRole('alert')).toContainText('c’est la vraie définition')
    }
    await write(ada, 'PIÈGE DE ADA !!')
    if (round === 2) {
      await expect(ada.getByRole('status').filter({ hasText: 'C’est envoyé' })).toBeVisible()
      await field(bob).fill('pendant la panne')
      await ownServer.kill()
      await expect(bob.getByText('Connexion perdue')).toBeVisible()
      await ownServer.restart()
      await expect(bob.getByText('Connexion perdue')).toBeHidden()
      await expect(field(bob)).toHaveValue('pendant la panne')
    }
    if (round === 3) await expectAccessible(bob)
    await write(bob, 'piège de bob')
    await write(cleo, 'piège de cléo')

    await expect(ada.getByRole('button', { name: 'Piège de ada.' })).toBeDisabled()
    await press(bob, truthOf(word))
    if (round === 3) await expectAccessible(bob)
    await press(ada, truthOf(word))
    await press(cleo, 'Piège de ada.')
    await expect(bob.getByRole('listitem').filter({ hasText: 'Piège de ada.' })).toContainText(/Ada.*A piégé.*Cléo/)
    if (round === 3) await expectAccessible(cleo)
    await press(ada, round < 5 ? 'Manche suivante' : 'Voir le podium')
  }

  await expect(cleo.getByRole('heading', { level: 1 })).toHaveText(/Ada l’emporte/)
  await expect(cleo.getByRole('list', { name: 'Podium' })).toContainText(
    /Ada.*15 points.*Bob.*10 points.*Cléo.*0 point/,
  )
  await expectAccessible(bob)
  await press(bob, 'Garder dans mon dictionnaire')
  await expect(bob.getByRole('button', { name: 'Dans votre dictionnaire' })).toBeVisible()
  const authorKey = await bob.evaluate(() => JSON.parse(localStorage['flechette:author-key']))
  const saved = await bob.request.get(`${ownServer.url}/api/author/clues`, { headers: { 'x-author-key': authorKey } })
  expect((await saved.json()).data.map(({ clue }: { clue: string }) => clue).sort()).toEqual(words.map(truthOf).sort())

  await press(cleo, 'En faire une grille')
  await expect(cleo.getByRole('grid')).toBeVisible({ timeout: 60_000 })

  await press(ada, 'Quitter le salon')
  await ada.getByRole('dialog').getByRole('button', { name: 'Quitter' }).click()
  await expect(ada.getByLabel('Votre nom')).toHaveValue('Ada')
  await press(bob, 'Rejouer')
  await isIn(bob, 'lobby')
})

test('a draft is handed in before the bell, on a grid’s dictionary', async ({ server, visit }) => {
  const gridKey = await server.createGrid()
  const page = await visit(`${server.url}/dico`, STILL, (blank) => blank.clock.install())
  const dictionaries = `/api/grids/${gridKey}/dictionaries`
  const upload = await page.request.post(server.url + dictionaries, {
    headers: { 'content-type': 'application/octet-stream' },
    data: Buffer.from([...'abcde'].map((letter) => `zorg${letter}: Bête numéro ${letter}\n`).join('')),
  })
  const { id } = (await upload.json()).data
  await expect.poll(() => server.get(`${dictionaries}/${id}`)).toMatchObject({ state: 'ready' })

  const guest = await Bot.enter(server, 'Bob', await create(page, 'Ada'))
  await press(page, 'Changer')
  await page.getByLabel('Lien d’une grille').fill(`${server.url}/g/${gridKey}`)
  await press(page, 'Jouer avec ses mots')
  await press(page, 'Lancer la partie')
  await expect(page.locator('[data-word]')).toHaveText(/^zorg/)
  await field(page).fill('presque fini')
  await guest.do('submit', { definition: 'autre chose' })
  await page.clock.fastForward(59_000)
  await expect(page.getByRole('button', { name: 'Presque fini.' })).toBeDisabled()
})

test('a wrong code is explained, and so is a seat that is gone', async ({ server, visit }) => {
  const page = await visit(`${server.url}/dico/oooo`, STILL)
  await page.getByLabel('Votre nom').fill('Ada')
  await press(page, 'Rejoindre')
  await expect(page.getByRole('alert')).toContainText('Aucun salon n’a le code OOOO')

  await page.getByRole('link', { name: 'Créer un autre salon' }).click()
  await create(page, 'Ada')
  await isIn(page, 'lobby')
  const [seat] = await page.evaluate(() => JSON.parse(localStorage['flechette:dico-seats']))
  await new Bot(server, seat).do('leave')
  await expect(page.getByText('le salon a expiré')).toBeVisible()
})
