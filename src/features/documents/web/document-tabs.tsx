import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useArea } from '../../../platform/web/navigation/use-location.ts';
import { documentsPath, expiriesPath } from '../paths.ts';
import { LinkTabs } from './link-tabs.tsx';

/** Heads the document screens of HR and managers, as the first child of their `Page`. */
export function DocumentTabs(): ReactElement {
  const { t } = useTranslation('documents');
  const area = useArea();
  const base = documentsPath(area);
  const tabs = [
    { to: base, label: t('tabs.all') },
    { to: `${base}/envios`, label: t('tabs.sendings') },
    { to: `${base}/recebidos`, label: t('tabs.received') },
    { to: expiriesPath(area), label: t('tabs.expiries') },
    ...(area === 'rh' ? [{ to: `${base}/tipos`, label: t('tabs.types') }] : []),
  ];
  return <LinkTabs tabs={tabs} />;
}
