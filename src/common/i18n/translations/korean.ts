import { addTranslation } from '../i18n';

addTranslation(
  'ko',
  import.meta.glob<object>('/src/**/locales/ko.json', { eager: true, import: 'default' }),
);
