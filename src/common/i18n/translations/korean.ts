export const files = import.meta.glob<object>('/src/**/locales/ko.json', {
  eager: true,
  import: 'default',
});
