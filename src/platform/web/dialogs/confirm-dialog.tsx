import { Button, Group, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { ProblemNotice } from '../feedback/problem-notice.tsx';
import { areaOfPath } from '../navigation/paths.ts';
import { useStore } from '../store.ts';
import { usePhone } from '../theme/use-phone.ts';
import type { OpenConfirmation } from './confirm.ts';
import { Dialog } from './dialog.tsx';
import { openDialogStore } from './use-dialog.ts';

export default function ConfirmDialog({ confirmation }: { confirmation: OpenConfirmation }): ReactElement {
  const { t } = useTranslation();
  const { id, title, message, confirmLabel, cancelLabel, danger, action, answer } = confirmation;
  const act = useMutation({ mutationFn: async () => action?.(), onSuccess: () => answer(true) });
  const opened = useStore(openDialogStore) === id;
  const isLarge = usePhone() || areaOfPath(location.pathname) === 'trabalhador';
  const size = isLarge ? ({ size: 'md', h: 48, flex: '1 1 auto' } as const) : {};

  function cancel(): void {
    if (!act.isPending) answer(false);
  }

  return (
    <Dialog dialog={{ opened, close: cancel }} title={title}>
      <Text component="div" fz={isLarge ? 'md' : 15}>
        {message}
      </Text>
      <ProblemNotice error={act.error} />
      <Group justify="flex-end" gap="xs" mt="xs">
        <Button {...size} variant="default" onClick={cancel} disabled={act.isPending} data-autofocus>
          {cancelLabel ?? t(confirmLabel ? 'action.cancel' : 'action.close')}
        </Button>
        {confirmLabel && (
          <Button {...size} color={danger ? 'red' : undefined} loading={act.isPending} onClick={() => act.mutate()}>
            {confirmLabel}
          </Button>
        )}
      </Group>
    </Dialog>
  );
}
