<script setup lang="ts">
import { useMachineRoute } from '@/common/navigation/useMachineRoute';
import { tidyCode } from '@/domain/classes/lessonCode';
import { showMachine, STEPS } from '@machines/classes/showMachine';
import { useMachine } from '@xstate/vue';
import * as v from 'valibot';
import { computed } from 'vue';
import { fromPromise } from 'xstate';
import CodeForm from './CodeForm.vue';
import { findLesson } from './findLesson';
import ShownLesson from './ShownLesson.vue';

const PATH = '/classes/show';
const memoSchema = v.object({
  number: v.pipe(v.number(), v.integer(), v.minValue(1)),
  step: v.picklist(STEPS),
});

const { snapshot, send, actorRef } = useMachine(
  showMachine.provide({ actors: { findLesson: fromPromise(({ input }) => findLesson(input)) } }),
);
// A reload sends its event before the component is mounted.
actorRef.start();

const step = computed(() => {
  const { value } = snapshot.value;
  return typeof value === 'object' ? value.showing : undefined;
});

useMachineRoute({
  place() {
    const { code, number } = snapshot.value.context;
    if (!step.value) return snapshot.value.matches('typing') ? { path: PATH } : undefined;
    const memo = { number, step: step.value === 'confirming' ? 'question' : step.value };
    return { path: `${PATH}/${code}`, memo };
  },
  follow({ params: { code } }, memo) {
    if (typeof code !== 'string' || !code) return send({ type: 'stop' });
    send({ type: 'open', code: tidyCode(code), ...(v.is(memoSchema, memo) && memo) });
  },
  depthOf: (path) => (path === PATH ? 0 : 1),
});
</script>

<template>
  <ShownLesson
    v-if="step && snapshot.context.lesson"
    :lesson="snapshot.context.lesson"
    :code="snapshot.context.code"
    :number="snapshot.context.number"
    :step
    @send="send"
  />
  <CodeForm
    v-else
    :code="snapshot.context.code"
    :fault="snapshot.context.fault"
    @open="send({ type: 'open', code: tidyCode($event) })"
  />
</template>
