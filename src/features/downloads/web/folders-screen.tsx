import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useLanguage } from '../../../platform/web/i18n/language.ts';
import type { Text } from '../../../rules/language.ts';
import { BatchDownloadMenu } from '../../deliveries/web/copy-buttons.tsx';
import type { KindPath } from '../../deliveries/web/delivery.ts';
import { FolderDocuments } from './folder-documents.tsx';
import { FolderView } from './folder-view.tsx';
import { useFolders, useOpenFolder } from './folders.ts';

export interface FoldersProps {
  kind: KindPath;
  title: Text;
  /** The screen's own address. */
  home: string;
}

/** The folders of one kind of delivery. */
export function FoldersScreen({ kind, title, home }: FoldersProps): ReactElement {
  const { t } = useTranslation('downloads');
  const { companyId, period, search } = useOpenFolder();
  return (
    <FolderView
      title={title[useLanguage()]}
      description={t('folders.description')}
      home={home}
      query={useFolders(kind, companyId)}
      download={(listed) => (
        <BatchDownloadMenu kind={kind} criteria={{ companyId, period, search: listed ? search : undefined }} />
      )}
    >
      <FolderDocuments kind={kind} home={home} />
    </FolderView>
  );
}
