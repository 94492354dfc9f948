<script lang="ts">
/** Each gate on screen. The one that is leaving is still here when the next is made. */
const gates = new Set<{ area?: string; isOpen: Ref<boolean> }>();
</script>

<script setup lang="ts">
import { useGoBack } from '@/common/navigation/useGoBack';
import { onUnmounted, ref, type Ref } from 'vue';
import PinPad from './PinPad.vue';
import { usePinStore } from './pinStore';

const { area } = defineProps<{
  /** Going straight from one page to another of the same area asks for no second PIN. */
  area?: string;
}>();
defineSlots<{
  /** The page, shown once the host PIN has been typed, or at once where none is set. */
  default(): unknown;
}>();

const pin = usePinStore();
const goBack = useGoBack();
const isInside = !!area && [...gates].some((it) => it.area === area && it.isOpen.value);
const isOpen = ref(!pin.isSet || isInside || pin.wasJustEntered());

const gate = { area, isOpen };
gates.add(gate);
onUnmounted(() => gates.delete(gate));
</script>

<template>
  <slot v-if="isOpen" />
  <PinPad v-else @accept="isOpen = true" @cancel="goBack" />
</template>
