import { usePaperTestStore } from '@/common/cards/paperTest/paperTestStore';
import { useUndoStore } from '@/common/ui/undo/undoStore';
import 'fake-indexeddb/auto';
import { expect, it, vi } from 'vitest';
import { h } from 'vue';
import { RouterView } from 'vue-router';
import { sampleQuestion, sampleSection } from '../../../../tests/classes/support';
import { expectAccessible, mountInApp, settle } from '../../../../tests/support/mount';
import { useLessonStore } from '../lessonStore';
import PaperScreen from './PaperScreen.vue';

const TEST = {
  id: 'ab12cd34',
  deckId: 'deck',
  title: 'Quiz',
  time: 1,
  questions: [sampleQuestion('')],
};

it('saves a lesson with its first row, and keeps it when the test is removed', async () => {
  const section = sampleSection();
  const { wrapper, router, press, button } = await mountInApp(() => h(RouterView, { section }), {
    path: '/classes/rizal/paper',
    routes: [{ path: '/classes/rizal/paper/:lessonId?', component: PaperScreen, props: true }],
    async prepare() {
      usePaperTestStore().save(TEST);
      await useLessonStore().load(section.id);
    },
  });
  await press('Type the answers');
  await press('See the report');
  expect(wrapper.text()).toContain('Type at least one');
  expect(useLessonStore().of(section.id)).toEqual([]);

  await wrapper.find('input').setValue('a');
  await expectAccessible();
  await router.push('/classes/rizal/paper');
  await settle();
  await press('Remove');
  expect(usePaperTestStore().newestFirst).toEqual([]);
  await press('Open 1 marked paper');
  expect(wrapper.find('input').element.value).toBe('A');

  await useUndoStore().accept();
  await router.push('/classes/rizal/paper/unknown');
  await vi.waitFor(() => expect(wrapper.text()).toContain('no longer on this device'));
  expect(button('Mark a retake').exists()).toBe(true);
});
