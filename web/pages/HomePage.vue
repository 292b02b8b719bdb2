<script setup lang="ts">
import NewGridForm from '../home/NewGridForm.vue'
import SampleGrid from '../home/SampleGrid.vue'
import BrandLink from '../ui/BrandLink.vue'
import ThemeButton from '../ui/ThemeButton.vue'

document.title = 'Fléchette · L’atelier des mots fléchés'
</script>

<template>
  <div class="home">
    <header class="row">
      <BrandLink />
      <span class="grow" />
      <ThemeButton />
    </header>
    <main>
      <section class="hero">
        <div class="pitch stack">
          <h1>Vos mots fléchés, <em>à plusieurs mains.</em></h1>
          <p>Dessinez une grille, partagez son lien, écrivez-la ensemble. Sans compte, et même sans réseau.</p>
          <NewGridForm />
        </div>
        <SampleGrid class="sample" />
      </section>
    </main>
  </div>
</template>

<style scoped>
.home {
  max-width: 1120px;
  margin: auto;
  padding: var(--space-4) var(--space-5) var(--space-6);
}

.hero {
  display: grid;
  grid-template-columns: minmax(0, 520px) minmax(0, 420px);
  gap: var(--space-6);
  align-items: center;
  justify-content: space-between;
  padding: clamp(24px, 9vh, 96px) 0 var(--space-6);
}

.pitch {
  gap: 20px;
}

h1 {
  font-size: clamp(2.125rem, 4.2vw, 3.375rem);
  line-height: 1.06;
  letter-spacing: -0.02em;
}

em {
  display: block;
  color: var(--brand);
  font-style: normal;
}

.pitch > p {
  color: var(--muted);
  font-size: 1.0625rem;
}

.sample {
  width: 100%;
  height: auto;
  box-shadow: var(--shadow-m);
  rotate: 2deg;
}

@media (width < 820px) {
  .home {
    padding-inline: var(--space-4);
  }

  .hero {
    grid-template-columns: minmax(0, 520px);
    justify-content: center;
    padding-top: var(--space-6);
  }

  .sample {
    display: none;
  }
}
</style>
