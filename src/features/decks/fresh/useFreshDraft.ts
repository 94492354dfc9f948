import * as v from 'valibot';
import { reactive, watch } from 'vue';
import { useRoute } from 'vue-router';

const formSchema = v.object({
  grade: v.number(),
  skillIds: v.array(v.string()),
  levels: v.array(v.picklist([1, 3, 5])),
  count: v.string(),
});

const madeSchema = v.object({
  /** Each as `freshCard` takes it. */
  cardIds: v.array(v.string()),
  /** Says that skills ran out, or were left out. */
  note: v.optional(v.string()),
  name: v.string(),
});

const draftSchema = v.object({ form: formSchema, made: v.optional(madeSchema) });

export type FreshForm = v.InferOutput<typeof formSchema>;
export type Made = v.InferOutput<typeof madeSchema>;
type FreshDraft = v.InferOutput<typeof draftSchema>;

const BLANK: FreshForm = { grade: 7, skillIds: [], levels: [1, 3, 5], count: '10' };

/** The form and its problems. They are kept in the history entry, so a reload loses neither. */
export function useFreshDraft(): FreshDraft {
  const route = useRoute();
  const { path } = route;
  const kept = v.safeParse(draftSchema, history.state?.fresh);
  const draft = reactive<FreshDraft>(kept.success ? kept.output : { form: structuredClone(BLANK) });

  function keep(): void {
    if (route.path !== path) return;
    // The form's own entry holds no problems, so that coming back to it after saving gives new ones.
    const fresh = 'problems' in route.query ? draft : { form: draft.form };
    history.replaceState({ ...history.state, fresh: JSON.parse(JSON.stringify(fresh)) }, '');
  }

  watch([draft, () => route.query], keep);
  // Until the order changes, going back to look at it costs no swapped problem.
  watch(
    () => String([draft.form.skillIds, draft.form.levels, draft.form.count]),
    () => (draft.made = undefined),
  );
  return draft;
}
