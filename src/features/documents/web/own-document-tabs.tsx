import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { ownDocumentsPath } from '../paths.ts';
import { LinkTabs } from './link-tabs.tsx';

/** Heads the worker's document screens, as the first child of their `Page`. */
export function OwnDocumentTabs(): ReactElement {
  const { t } = useTranslation('documents');
  const kits = '/trabalhador/mymodel';
  const tabs = [
    { to: ownDocumentsPath, label: t('tabs.received') },
    { to: '/trabalhador/documentos/enviado', label: t('tabs.sent') },
    { to: `${kits}/pendingDocument`, label: t('tabs.pending') },
    { to: `${kits}/admission`, label: t('tabs.kits'), also: [`${kits}/rescission`, `${kits}/other-documents`] },
    { to: '/trabalhador/dossie', label: t('tabs.bundle') },
  ];
  return <LinkTabs tabs={tabs} />;
}
