<template>
  <div class="thumb-bar"><slot /></div>
</template>

<style scoped>
.thumb-bar {
  display: grid;
  gap: 4px;
}

/* Always under the thumb, where there is room to spare for it. */
@container (min-width: 18rem) {
  .thumb-bar {
    position: sticky;
    bottom: 0;
    z-index: 2;
    margin: 0 -12px -12px;
    padding: 6px 12px max(var(--gap-s), env(safe-area-inset-bottom));
    border-top: 1px solid var(--rule);
    background: var(--page);
  }
}
</style>

<style>
/* Keeps the focused control from hiding under the bar. */
html:has(.thumb-bar) {
  scroll-padding-bottom: 7rem;
}
</style>
