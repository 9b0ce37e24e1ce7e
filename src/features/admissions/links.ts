/** Where admissions open in the portal. */
export const admissionLinks = {
  list: '/rh/admission-online',
  new: '/rh/admission-online/nova',
  one: (id: string): string => `/rh/admission-online/${id}`,
  hire: '/admissao',
};
