<script setup lang="ts">
import { useSwitchAccess } from './useSwitchAccess';

// A component, so that only a player who uses switches loads their code.
useSwitchAccess();
</script>

<template>
  <slot />
</template>
