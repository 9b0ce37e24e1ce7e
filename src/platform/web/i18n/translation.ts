/** The keys of the Portuguese messages, with any text: a missing or stray key fails the type check. */
export type Translation<Messages> = {
  [Key in keyof Messages]: Messages[Key] extends string ? string : Translation<Messages[Key]>;
};

// Each `locales/pt-BR.ts` adds its own keys to i18next's `ResourceNamespaceMap`, so no file lists them all.
declare module 'i18next' {
  interface CustomTypeOptions {
    defaultNS: 'common';
  }
}
