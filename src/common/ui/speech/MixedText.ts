import { i18n } from '@/common/i18n/i18n';
import { h, type FunctionalComponent } from 'vue';
import { languageRuns } from './languageRuns';

/** Text that may have English or Korean in it, marked so that a screen reader changes its voice. */
export const MixedText: FunctionalComponent<{ text: string }> = ({ text }) => {
  const pageLang = i18n.global.locale.value;
  return languageRuns(text, pageLang).map((run) =>
    run.lang === pageLang ? run.text : h('span', { lang: run.lang }, run.text),
  );
};
MixedText.props = ['text'];
