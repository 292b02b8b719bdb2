import { expect, type Locator, type Page } from '@playwright/test'

const LABELS = {
  notes: 'Bloc-notes',
  memos: 'Mémos',
  checklist: 'Liste',
  tasks: 'Tâches',
  table: 'Tableau',
  images: 'Images',
} as const
export type Kind = keyof typeof LABELS

export const button = (within: Page | Locator, name: string): Locator =>
  within.getByRole('button', { name, exact: true })

/** The values of some fields, once they are these. */
export function expectValues(fields: Locator, values: readonly string[]): Promise<void> {
  return expect
    .poll(() => fields.evaluateAll((all) => all.map((field) => (field as HTMLInputElement).value)))
    .toEqual(values)
}

/** The toolbox as an author sees it, in the panel or on the full page. */
export class Toolbox {
  constructor(readonly page: Page) {}

  /** Opens the panel of an editor. */
  static async open({ page }: { page: Page }): Promise<Toolbox> {
    await page.getByRole('tab', { name: 'Outils' }).click()
    await expect(page.getByRole('tablist', { name: 'Espaces' })).toBeVisible()
    return new Toolbox(page)
  }

  get dialog(): Locator {
    return this.page.getByRole('dialog')
  }

  tool(kind: Kind): Locator {
    return this.page.locator(`[data-tool=${kind}]`)
  }

  async fullPage(): Promise<void> {
    await this.page.getByRole('link', { name: 'Ouvrir en pleine page' }).click()
    await expect(this.page.getByRole('link', { name: 'Retour à la grille' })).toBeVisible()
  }

  async choose(menu: Locator, item: string): Promise<void> {
    await menu.click()
    await this.page.getByRole('menuitem', { name: item }).click()
  }

  async add(kind: Kind): Promise<Locator> {
    const count = await this.tool(kind).count()
    await this.choose(button(this.page, 'Ajouter un outil'), LABELS[kind])
    await expect(this.tool(kind)).toHaveCount(count + 1)
    return this.tool(kind).nth(count)
  }

  /** A bad text leaves the dialog open, with its alert. */
  async import(tool: Locator, text: string): Promise<void> {
    await this.choose(button(tool, 'Importer ou exporter'), 'Importer')
    await this.dialog.getByLabel('Texte à importer').fill(text)
    await button(this.dialog, 'Importer').click()
  }

  async export(tool: Locator): Promise<string> {
    await this.choose(button(tool, 'Importer ou exporter'), 'Exporter')
    const text = await this.dialog.getByLabel('Texte exporté').inputValue()
    await button(this.dialog, 'Fermer').click()
    return text
  }

  /** Takes the offer of the latest toast. */
  undo(): Promise<void> {
    return button(this.page.locator('.toast'), 'Annuler').last().click()
  }

  /** Presses on a handle and moves over a target, at a fraction of its height, without letting go. */
  async carry(handle: Locator, target: Locator, height = 0.5): Promise<void> {
    await handle.hover()
    await this.page.mouse.down()
    await this.moveOver(target, height)
  }

  async moveOver(target: Locator, height = 0.5): Promise<void> {
    const box = (await target.boundingBox())!
    await this.page.mouse.move(box.x + box.width / 2, box.y + box.height * height, { steps: 3 })
  }
}
