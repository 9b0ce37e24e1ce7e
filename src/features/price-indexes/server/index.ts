export { fetchIndexValues } from './fetch-values.ts';
export { type StoredValue, selectValues } from './read-values.ts';
export { indexValuesSaved, saveIndexValues } from './save-values.ts';
