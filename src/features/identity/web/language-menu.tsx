import { NativeSelect } from '@mantine/core';
import { IconWorld } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { languageNames, useLanguage } from '../../../platform/web/i18n/language.ts';
import { chooseLanguage, languages } from '../../../rules/language.ts';
import { changeLanguage } from './session.ts';

export function LanguageMenu(): ReactElement {
  const { t } = useTranslation();
  const change = useMutation({ mutationFn: changeLanguage });
  return (
    <NativeSelect
      className="no-print"
      variant="filled"
      aria-label={t('language')}
      leftSection={<IconWorld size={17} aria-hidden />}
      leftSectionPointerEvents="none"
      value={useLanguage()}
      onChange={(event) => change.mutate(chooseLanguage(event.currentTarget.value))}
    >
      {languages.map((language) => (
        <option key={language} value={language} lang={language}>
          {languageNames[language]}
        </option>
      ))}
    </NativeSelect>
  );
}
