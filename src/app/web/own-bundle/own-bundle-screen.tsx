import type { ReactElement } from 'react';
import { OwnDocumentTabs } from '../../../features/documents/web/own-document-tabs.tsx';
import { OwnBundles } from '../../../features/evidence-bundles/web/own-bundles.tsx';

export default function OwnBundleScreen(): ReactElement {
  return <OwnBundles tabs={<OwnDocumentTabs />} />;
}
