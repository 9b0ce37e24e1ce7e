import type { KitCategory } from './schemas.ts';

const staffPaths = { admission: 'admission', rescission: 'rescission', other: 'other-docs' };
const ownPaths = { ...staffPaths, other: 'other-documents' };

/** Where kits open in the portal. */
export const kitLinks = {
  menu: (area: string): string => `/${area}/mymodel/menu`,
  category: (area: string, category: KitCategory): string => `/${area}/mymodel/${staffPaths[category]}`,
  newIssue: (area: string): string => `/${area}/mymodel/emitir`,
  issue: (area: string, id: string): string => `/${area}/mymodel/emissoes/${id}`,
  own: (category: KitCategory): string => `/trabalhador/mymodel/${ownPaths[category]}`,
};
