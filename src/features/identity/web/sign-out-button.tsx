import { Button, type ButtonProps } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { signOut } from './session.ts';

export function SignOutButton(props: ButtonProps): ReactElement {
  const { t } = useTranslation();
  const leaving = useMutation({ mutationFn: signOut });
  return (
    <Button
      variant="subtle"
      color="gray"
      size="md"
      {...props}
      loading={leaving.isPending}
      onClick={() => leaving.mutate()}
    >
      {props.children ?? t('action.signOut')}
    </Button>
  );
}
