import i18next, { type BackendModule, type ResourceKey } from 'i18next';
import { initReactI18next, useTranslation } from 'react-i18next';
import { chooseLanguage, type Language } from '../../../rules/language.ts';
import { readPreference, writePreference } from '../preferences.ts';

export type MessageLoader = (language: string, namespace: string) => Promise<ResourceKey>;

/** Each in its own language, so that anyone can find theirs. */
export const languageNames: Record<Language, string> = { 'pt-BR': 'Português', 'en-US': 'English', es: 'Español' };

export async function startTranslation(load: MessageLoader, namespaces: string[]): Promise<void> {
  const backend: BackendModule = {
    type: 'backend',
    init: () => {},
    read: (language, namespace, done) => {
      load(language, namespace).then(
        (messages) => done(null, messages),
        (error: Error) => done(error, false),
      );
    },
  };
  i18next.on('languageChanged', (language) => {
    document.documentElement.lang = language;
  });
  await i18next
    .use(backend)
    .use(initReactI18next)
    .init({
      lng: chooseLanguage(readPreference('language') ?? undefined),
      load: 'currentOnly',
      fallbackLng: false,
      ns: namespaces,
      defaultNS: 'common',
      // React escapes what it shows.
      interpolation: { escapeValue: false },
    });
}

export function currentLanguage(): Language {
  return chooseLanguage(i18next.language);
}

export function useLanguage(): Language {
  return chooseLanguage(useTranslation().i18n.language);
}

export async function showLanguage(language: Language): Promise<void> {
  writePreference('language', language);
  await i18next.changeLanguage(language);
}
