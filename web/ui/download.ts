/** Hands a file to the browser to save. */
export function download(name: string, content: BlobPart, type = 'text/plain;charset=utf-8'): void {
  const href = URL.createObjectURL(new Blob([content], { type }))
  Object.assign(document.createElement('a'), { href, download: name }).click()
  // Some browsers read it only once their own dialog is answered.
  setTimeout(() => URL.revokeObjectURL(href), 120_000)
}
