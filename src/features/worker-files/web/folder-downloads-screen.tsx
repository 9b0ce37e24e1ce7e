import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useLanguage } from '../../../platform/web/i18n/language.ts';
import { Page } from '../../../platform/web/page/page.tsx';
import { ArchiveList } from '../../downloads/web/archive-list.tsx';
import { folderPaths } from '../paths.ts';
import { folderNames } from '../schemas.ts';

export default function FolderDownloadsScreen(): ReactElement {
  const { t } = useTranslation('worker-files');
  const back = { to: `/rh/${folderPaths.all}`, label: folderNames.all[useLanguage()] };
  return (
    <Page title={t('zips.title')} description={t('zips.description')} back={back}>
      <ArchiveList path="/api/v1/folder-downloads" empty={t('zips.empty')} />
    </Page>
  );
}
