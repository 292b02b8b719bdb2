import { statfsSync } from 'node:fs'
import { diskFull, quotaReached } from './errors.ts'

const CHECK_EVERY = 16 << 20

/** Keeps the files of one import within what is left of the quota, and off the disk's reserve. */
export class DiskBudget {
  private unchecked = CHECK_EVERY

  constructor(
    private readonly folder: string,
    private allowance: number,
    private readonly reserve: number,
  ) {}

  charge(bytes: number): void {
    this.allowance -= bytes
    if (this.allowance < 0) throw quotaReached()
    this.unchecked += bytes
    if (this.unchecked < CHECK_EVERY) return
    this.unchecked = 0
    const { bavail, bsize } = statfsSync(this.folder)
    if (bavail * bsize - bytes < this.reserve) throw diskFull()
  }

  refund(bytes: number): void {
    this.allowance += bytes
  }
}
