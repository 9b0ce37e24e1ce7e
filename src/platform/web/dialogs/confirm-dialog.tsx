import { Button, Group, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { ProblemNotice } from '../feedback/problem-notice.tsx';
import { useStore } from '../store.ts';
import type { OpenConfirmation } from './confirm.ts';
import { Dialog } from './dialog.tsx';
import { openDialogStore } from './use-dialog.ts';

export default function ConfirmDialog({ confirmation }: { confirmation: OpenConfirmation }): ReactElement {
  const { t } = useTranslation();
  const { id, title, message, confirmLabel, danger, action, answer } = confirmation;
  const act = useMutation({ mutationFn: async () => action?.(), onSuccess: () => answer(true) });
  // Mantine gives the focus back only for a dialog that it has seen closed first.
  const [mounted, setMounted] = useState(false);
  useEffect(() => setMounted(true), []);
  const opened = useStore(openDialogStore) === id && mounted;

  function cancel(): void {
    if (!act.isPending) answer(false);
  }

  return (
    <Dialog dialog={{ opened, close: cancel }} title={title}>
      <Text component="div" fz={15}>
        {message}
      </Text>
      <ProblemNotice error={act.error} />
      <Group justify="flex-end" gap="xs" mt="xs">
        <Button variant="default" onClick={cancel} disabled={act.isPending} data-autofocus>
          {t('action.cancel')}
        </Button>
        <Button color={danger ? 'red' : undefined} loading={act.isPending} onClick={() => act.mutate()}>
          {confirmLabel}
        </Button>
      </Group>
    </Dialog>
  );
}
