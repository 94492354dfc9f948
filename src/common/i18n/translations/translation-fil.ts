export const files = import.meta.glob<object>('/src/**/locales/fil.json', {
  eager: true,
  import: 'default',
});
