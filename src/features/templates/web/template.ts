import { createContext, use } from 'react';
import type { ItemOf, ResponseOf } from '../../../platform/web/api/types.ts';
import { useLanguage } from '../../../platform/web/i18n/language.ts';
import { fieldName, type Question } from '../fields.ts';

export type ListedTemplate = ItemOf<'/api/v1/templates'>;
export type Template = ResponseOf<'get', '/api/v1/templates/{id}'>;

export const templatesPath = '/rh/modelos';
export const templatePath = (id: string): string => `${templatesPath}/${id}`;

/** The questions of the template being edited, which chips deep inside the editor are named after. */
export const Questions = createContext<readonly Question[]>([]);

export function useFieldName(): (field: string) => string {
  const [asked, language] = [use(Questions), useLanguage()];
  return (field) => fieldName(field, asked)[language];
}
