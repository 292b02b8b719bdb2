<script setup lang="ts">
import { gridFromRows } from '../../shared/formats/grid-text.ts'
import { applyChanges } from '../../shared/grid/change.ts'
import { setClue } from '../../shared/grid/clues.ts'
import { layoutOf } from '../../shared/grid/layout.ts'
import { drawGrid } from '../../shared/print/draw.ts'
import GridPicture from '../ui/GridPicture.vue'

// Model-written clues.
const CLUES: Readonly<Record<string, string>> = {
  FLEURI: 'Couvert de roses',
  FLECHE: 'Trait d’archer',
  EPEES: 'Lames de duel',
  ICI: 'Pas là',
  HEIN: 'Pardon ?',
  MERLIN: 'Il enchanta Arthur',
  EPIER: 'Guetter',
  VUE: 'Panorama',
  IL: 'Pronom',
  REUNI: 'Mis ensemble',
  US: 'Coutumes',
  MISS: 'Reine de beauté',
}

const filled = gridFromRows(['#F#I#M', 'FLECHE', '#EPIER', 'VUE#IL', '#REUNI', 'MISS#N'])
const clues = layoutOf(filled).slots.map((slot) => setClue(slot, { text: CLUES[slot.pattern], spelling: slot.pattern }))
const drawing = drawGrid(applyChanges(filled, clues), {
  letters: true,
  clues: true,
  tint: ({ row }) => (row === 1 ? '#fbdcd2' : undefined),
})
</script>

<template>
  <GridPicture :drawing="drawing" />
</template>
