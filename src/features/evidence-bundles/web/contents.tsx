import { Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import type { BundleContents } from '../schemas.ts';

/** What the file will hold, what it will not, and what its signature is not. */
export function Contents({ contents }: { contents: BundleContents | undefined }): ReactElement {
  const { t } = useTranslation('evidence-bundles');
  const { sections = [], omitted = [] } = contents ?? {};
  return (
    <>
      {omitted.length > 0 && <Notice tone="warning">{t('contents.omitted', { names: omitted.join('; ') })}</Notice>}
      <Text size="sm" c="dimmed">
        {sections.length > 0 && `${t('contents.holds', { names: sections.join('; ') })} `}
        {t('contents.limit')}
      </Text>
    </>
  );
}
