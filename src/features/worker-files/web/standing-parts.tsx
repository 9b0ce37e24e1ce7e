import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { formatDay } from '../../../rules/calendar.ts';
import { documentPath } from '../../documents/paths.ts';
import { ExpiryBadge } from '../../documents/web/document-badges.tsx';
import { handInLinks } from '../../hand-ins/links.ts';
import { HandInBadge } from '../../hand-ins/web/state-badge.tsx';
import { Shelf } from './shelf.tsx';
import type { WorkerFile } from './worker-file.ts';

// The parts of a file that hold whatever year is chosen.

export function Contracts({ file }: { file: WorkerFile }): ReactElement {
  const { t } = useTranslation('worker-files');
  return (
    <Shelf
      label={t('file.contracts')}
      items={file.contracts}
      columns={[
        { header: t('field.company'), cell: ({ companyName }) => companyName },
        { header: t('field.registration'), cell: ({ registration }) => registration },
        { header: t('field.admission'), cell: ({ admissionDate }) => admissionDate && formatDay(admissionDate) },
        {
          header: t('field.termination'),
          cell: ({ terminationDate }) => terminationDate && formatDay(terminationDate),
        },
      ]}
    />
  );
}

export function OpenHandIns({ file }: { file: WorkerFile }): ReactElement {
  const { t } = useTranslation('worker-files');
  return (
    <Shelf
      label={t('file.handIns')}
      items={file.handIns}
      rowLink={({ id }) => (file.can.openHandIns ? handInLinks.staff('rh', id) : undefined)}
      columns={[
        { header: t('field.type'), cell: ({ type }) => type.name },
        { header: t('field.dueOn'), cell: ({ dueOn }) => dueOn && formatDay(dueOn), nowrap: true },
        { header: t('field.state'), cell: (handIn) => <HandInBadge handIn={handIn} /> },
      ]}
    />
  );
}

export function Expiries({ file }: { file: WorkerFile }): ReactElement {
  const { t } = useTranslation('worker-files');
  return (
    <Shelf
      label={t('file.expiries')}
      items={file.expiries}
      rowLink={({ id }) => (file.can.openDocuments ? documentPath('rh', id) : undefined)}
      columns={[
        { header: t('field.document'), cell: ({ title }) => title },
        { header: t('field.expiresOn'), cell: ({ expiresOn }) => expiresOn && formatDay(expiresOn), nowrap: true },
        { header: t('field.state'), cell: ({ expiry }) => expiry && <ExpiryBadge expiry={expiry} /> },
      ]}
    />
  );
}
