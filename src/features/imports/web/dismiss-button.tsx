import { Button, type ButtonProps } from '@mantine/core';
import { IconArrowBackUp, IconTrash } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { usePermission } from '../../../platform/web/session/use-me.ts';
import { importPermissions } from '../schemas.ts';
import { type ImportSummary, isBusy, isOpen, type ReviewedRecord } from './import.ts';

interface DismissButtonProps extends ButtonProps {
  source: ImportSummary;
  /** One record, or a selection. */
  records: ReviewedRecord[];
  onDone?: () => void;
}

/** Leaves the open records out of the import; given only dismissed ones, brings them back. */
export function DismissButton({ source, records, onDone, ...button }: DismissButtonProps): ReactElement | null {
  const { t } = useTranslation('imports');
  const dismissal = api.useMutation('post', '/api/v1/imports/{id}/dismissals');
  // `can.review` ends with the last open record, and a dismissed one may be brought back after that.
  const mayRestore = usePermission(importPermissions.create.id) && !isBusy(source);
  const dismissed = records.some(isOpen);
  const recordIds = records.filter(dismissed ? isOpen : ({ state }) => state === 'dismissed').map(({ id }) => id);
  if (recordIds.length === 0 || !(dismissed ? source.can.review : mayRestore)) return null;

  function send(): void {
    dismissal.mutate(
      { params: { path: { id: source.id } }, body: { recordIds, dismissed } },
      {
        onSuccess: () => {
          showSuccess(t(dismissed ? 'dismiss.done' : 'dismiss.restored', { count: recordIds.length }));
          onDone?.();
        },
      },
    );
  }

  const Icon = dismissed ? IconTrash : IconArrowBackUp;
  return (
    <Button
      variant="default"
      leftSection={<Icon size={16} aria-hidden />}
      loading={dismissal.isPending}
      onClick={send}
      {...button}
    >
      {t(dismissed ? 'dismiss.action' : 'dismiss.restore')}
    </Button>
  );
}
